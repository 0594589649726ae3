#include "sources/game/memory/catalog.hpp"

#include <algorithm>
#include <unordered_set>

#include "sources/game/memory/layout.hpp"

namespace vecdoom::game {
namespace {

using layout::kPointer;

auto find_replacements(const Memory& memory, const std::vector<Block>& blocks) {
  using namespace layout::replacement;
  std::unordered_set<Address> starts;
  for (const Block& block : blocks) starts.insert(block.data);

  decltype(Catalog::replacements) replacements;
  for (const Block& block : blocks) {
    if (!block.could_hold(kSize)) continue;
    const Record pair = memory.read(block.data, kSize);
    const auto from = pair.at<Address>(kFrom);
    const auto to = pair.at<Address>(kTo);
    if (starts.contains(from) && starts.contains(to)) {
      replacements[memory.text(from)] = memory.text(to);
    }
  }
  return replacements;
}

/// From the array of pointers to textures, each of which knows its own number. Crispy Doom joins
/// the lists of all its WADs, so the numbers need not be ours.
std::vector<Name> find_texture_names(const Memory& memory, const std::vector<Block>& blocks) {
  using namespace layout::texture;
  std::vector<Name> longest;
  for (const Block& block : blocks) {
    std::vector<Name> names;
    for (size_t at = 0; at + kPointer <= block.size; at += kPointer) {
      const auto pointer = memory.read(block.data + at, kPointer).at<Address>(0);
      const Record texture = memory.probe(pointer, kHeader);
      const Name name(texture.bytes().substr(kName));
      if (texture.at<uint32_t>(kNumber) != names.size() || texture.at<Address>(kName) == 0) break;
      names.push_back(name);
    }
    if (names.size() > longest.size() && block.could_hold(names.size() * kPointer)) longest = names;
  }
  return longest;
}

/// The lumps of one file that the engine takes for flats, inner markers included.
std::vector<Name> flats_of(std::span<const wad::Lump> file) {
  const auto marker = [&](std::string_view usual, std::string_view other) {
    const auto found = std::ranges::find(file, Name(usual), &wad::Lump::name);
    return found != file.end() ? found : std::ranges::find(file, Name(other), &wad::Lump::name);
  };
  const auto start = marker("F_START", "FF_START");
  const auto end = marker("F_END", "FF_END");
  std::vector<Name> names;
  if (start >= end || end == file.end()) return names;
  for (auto lump = start + 1; lump != end; ++lump) names.push_back(lump->name);
  return names;
}

/// As -merge numbers them: each file's flats go last, and those that they replace drop out.
std::vector<Name> merged_flat_names(std::span<const wad::Lump> lumps) {
  std::vector<Name> names;
  while (!lumps.empty()) {
    const auto next_file = std::ranges::find_if(
        lumps, [&](const wad::Lump& lump) { return lump.file.data() != lumps[0].file.data(); });
    const std::vector<Name> added = flats_of({lumps.begin(), next_file});
    std::erase_if(names, [&](Name name) { return std::ranges::count(added, name) != 0; });
    names.insert(names.end(), added.begin(), added.end());
    lumps = {next_file, lumps.end()};
  }
  return names;
}

/// Tables of the right size in which most numbers stand for themselves.
std::vector<Address> animation_tables(const Memory& memory, const std::vector<Block>& blocks,
                                      size_t count) {
  std::vector<Address> tables;
  for (const Block& block : blocks) {
    if (!block.could_hold((count + 1) * sizeof(int32_t))) continue;
    const Record table = memory.read(block.data, block.size);
    size_t still = 0;
    for (size_t i = 0; i < count; ++i) still += table.at<uint32_t>(i * sizeof(int32_t)) == i;
    if (still > count / 2) tables.push_back(block.data);
  }
  if (tables.empty()) throw UnknownEngine("its textures and flats are not those of the WADs");
  return tables;
}

/// The executable has an array of pointers to the names, which begins with the imp's.
std::vector<Name> find_sprite_names(const Memory& memory, const Halt& halt) {
  const Record image = memory.probe(halt.image.begin, halt.image.zeroed - halt.image.begin);
  const auto name_at = [&](size_t offset) {
    const Address target = image.at<Address>(offset) - halt.image.begin;
    return target < image.bytes().size() ? Name(image.bytes().substr(target)) : Name();
  };
  for (size_t at = 0; at + 2 * kPointer < image.bytes().size(); at += kPointer) {
    if (name_at(at) != Name("TROO") || name_at(at + kPointer) != Name("SHTG")) continue;
    std::vector<Name> names;
    for (; at < image.bytes().size() && !name_at(at).empty(); at += kPointer) {
      names.push_back(name_at(at));
    }
    return names;
  }
  throw UnknownEngine("it has no table of Doom's sprites");
}

}  // namespace

std::vector<AnimationFrame> Numbering::frames(const Memory& memory) const {
  const Record table = memory.read(animation, names.size() * sizeof(int32_t));
  std::vector<AnimationFrame> frames;
  for (size_t i = 0; i < names.size(); ++i) {
    const int32_t number = table.at(i * sizeof(int32_t));
    if (static_cast<size_t>(number) == i) continue;
    const Name shows = (*this)[number];
    if (shows != names[i] && !shows.empty()) frames.push_back({names[i], shows});
  }
  return frames;
}

Catalog::Catalog(const Memory& memory, const Halt& halt, const wad::Archive& archive) {
  const std::vector<Block> blocks = blocks_tagged(memory, halt, layout::block::kStaticTag);
  if (blocks.empty()) throw UnknownEngine("it has no heap like Doom's");

  replacements = find_replacements(memory, blocks);
  sprites.names = find_sprite_names(memory, halt);
  for (Name& name : sprites.names) name = patched(name);

  // The textures' table is allocated before the flats', which matters if they are of one size.
  textures.names = find_texture_names(memory, blocks);
  textures.animation = animation_tables(memory, blocks, textures.names.size()).front();
  flats.names = merged_flat_names(archive.lumps());
  flats.animation = animation_tables(memory, blocks, flats.names.size()).back();
}

Name Catalog::patched(Name name) const {
  const auto found = replacements.find(name.view());
  return found == replacements.end() ? name : Name(found->second);
}

}  // namespace vecdoom::game

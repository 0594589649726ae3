#include "sources/game/memory/catalog.hpp"

namespace vecdoom::game {
namespace {

/// The engine keeps the numbers of textures and flats in 16 bits.
constexpr size_t kMostNumbers = 1 << 16;

std::vector<Name> read_texture_names(const Memory& memory, const ArtLayout& layout) {
  const size_t count = memory.at<uint32_t>(layout.texture_count);
  if (count == 0 || count > kMostNumbers) throw UnknownEngine("its textures cannot be counted");
  std::vector<Name> names(count);
  for (size_t i = 0; i < count; ++i) names[i] = memory.name(layout.textures, i);
  return names;
}

std::vector<Name> read_flat_names(const Memory& memory, const ArtLayout& layout) {
  const size_t first = memory.at<uint32_t>(layout.first_flat);
  std::vector<Name> names;
  for (Name name; (name = memory.name(layout.lumps, first + names.size())) != Name("F_END");) {
    if (names.size() == kMostNumbers) throw UnknownEngine("its flats have no end");
    names.push_back(name);
  }
  return names;
}

}  // namespace

std::vector<AnimationFrame> Numbering::frames(const Memory& memory) {
  const auto table = memory.at<Address>(frames_variable_);
  memory.read({table, table + names_.size() * sizeof(int32_t)}, frames_);
  std::vector<AnimationFrame> frames;
  for (size_t i = 0; i < names_.size(); ++i) {
    if (static_cast<size_t>(frames_[i]) == i) continue;
    const Name shows = (*this)[frames_[i]];
    if (shows != names_[i] && !shows.empty()) frames.push_back({names_[i], shows});
  }
  return frames;
}

Catalog::Catalog(const Memory& memory, const ArtLayout& layout, const wad::Resources& resources)
    : textures(read_texture_names(memory, layout), layout.texture_frames),
      flats(read_flat_names(memory, layout), layout.flat_frames),
      memory_(memory),
      layout_(layout),
      resources_(resources) {}

Name Catalog::sprite(int32_t number, int32_t frame) {
  const uint64_t key = uint64_t{static_cast<uint32_t>(number)} << 32 | static_cast<uint32_t>(frame);
  const auto [entry, is_new] = sprites_.try_emplace(key);
  if (is_new) {
    const Name name = read_sprite_name(memory_, layout_, number, frame);
    const auto letter = static_cast<char>('A' + frame);
    if (!name.empty() && resources_.sprites().frame(name, letter) != nullptr) entry->second = name;
  }
  return entry->second;
}

Name read_sprite_name(const Memory& memory, const ArtLayout& layout, int32_t sprite,
                      int32_t frame) {
  constexpr size_t kLetters = 4;
  const Address record = memory.at<Address>(layout.sprites) + Address(sprite) * layout.sprite_size;
  if (sprite < 0 || frame >= memory.at(record + layout.sprite_frame_count)) return {};
  const auto frames = memory.at<Address>(record + layout.sprite_frames);
  const auto lump = memory.at<int16_t>(frames + frame * layout.frame_size + layout.frame_lump);
  if (lump < 0) return {};
  const Name name = memory.name(layout.lumps, memory.at(layout.first_sprite_lump) + lump);
  return Name(name.view().substr(0, kLetters));
}

}  // namespace vecdoom::game

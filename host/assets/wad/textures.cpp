#include "assets/wad/textures.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace vecdoom::wad {

constexpr size_t kMostPlacedPatches = 500000;

/// PNAMES: the numbers by which textures name their patches.
class PatchTable {
 public:
  PatchTable(const Archive& archive, const Lump& names, WarningSink warn) : warn_(std::move(warn)) {
    LumpReader reader(names);
    entries_.resize(reader.count_of(Name::kMaxLength));
    for (Entry& entry : entries_) {
      entry.name = reader.name();
      entry.lump = archive.find(entry.name);
      if (entry.lump != nullptr) entry.patch = Patch::parse(entry.lump->bytes);
    }
  }

  /// Warns once for each patch that cannot be had.
  std::optional<Patch> get(size_t number, const Lump& user, Name texture) {
    if (number < entries_.size() && entries_[number].patch) return entries_[number].patch;
    if (reported_.insert(number).second) {
      warn_(fmt::format("{}: {}: texture {} uses {}; a placeholder stands in", user.file,
                        user.name.printable(), texture.printable(), describe_fault(number)));
    }
    return std::nullopt;
  }

 private:
  struct Entry {
    Name name;
    const Lump* lump = nullptr;
    std::optional<Patch> patch;
  };

  std::string describe_fault(size_t number) const {
    if (number >= entries_.size()) return fmt::format("patch {}, past the end of PNAMES", number);
    const Entry& entry = entries_[number];
    const std::string name = entry.name.printable();
    if (entry.lump == nullptr) return fmt::format("patch {}, which is missing", name);
    return fmt::format("patch {} of {}, which {}", name, entry.lump->file, kNotAPatch);
  }

  WarningSink warn_;
  std::vector<Entry> entries_;
  std::unordered_set<size_t> reported_;
};

namespace {

Texture read_texture(const Lump& lump, size_t offset, PatchTable& table) {
  LumpReader reader(lump, offset);
  Texture texture{reader.name(), {}, {}};
  reader.skip(4);
  texture.size = {reader.i16(), reader.i16()};
  reader.skip(4);
  const auto [width, height] = texture.size;
  if (std::min(width, height) < 0 || std::max(width, height) > Patch::kLargestSide) {
    lump.refuse(fmt::format("texture {} is {}x{}; the limit is {} a side", texture.name.printable(),
                            width, height, Patch::kLargestSide));
  }
  texture.size = {std::max(width, 1), std::max(height, 1)};

  for (int left = reader.i16(); left > 0; --left) {
    const int x = reader.i16();
    const int y = reader.i16();
    const std::optional<Patch> patch = table.get(reader.u16(), lump, texture.name);
    reader.skip(4);
    if (patch) texture.patches.push_back({*patch, x, y});
  }
  return texture;
}

/// The PNAMES of the list's own file, or else the last before it.
const Lump* patch_names_for(const Lump& list, const Archive& archive) {
  const Lump* names = nullptr;
  for (const Lump& lump : archive.lumps()) {
    if (&lump > &list && lump.file.data() != list.file.data()) break;
    if (lump.name == Name("PNAMES")) names = &lump;
  }
  return names;
}

}  // namespace

const PlacedPatch* Texture::only_patch(int x) const {
  const PlacedPatch* only = nullptr;
  for (const PlacedPatch& placed : patches) {
    if (x < placed.x || x >= placed.x + placed.patch.size().width) continue;
    if (only != nullptr) return nullptr;
    only = &placed;
  }
  return only;
}

Image Texture::image() const {
  if (patches.empty()) return placeholder_image(size);
  Image result(size);
  std::vector<bool> is_single(size.width);
  for (int x = 0; x < size.width; ++x) is_single[x] = only_patch(x) != nullptr;
  for (const PlacedPatch& placed : patches) {
    for (int x = std::max(placed.x, 0);
         x < std::min(placed.x + placed.patch.size().width, size.width); ++x) {
      placed.patch.for_each_post(x - placed.x, [&](const Post& post) {
        // A post that starts above the texture is pasted at row 0, without skipping the cut texels.
        const int start = (is_single[x] ? 0 : placed.y) + post.top;
        const int top = std::max(start, 0);
        const int end = std::min(start + static_cast<int>(post.texels.size()), size.height);
        for (int y = top; y < end; ++y) result.at(x, y) = {post.texels[y - top], true};
      });
    }
  }
  return result;
}

Image placeholder_image(Size size) {
  constexpr int kSquare = 16;
  constexpr std::array<uint8_t, 2> kGreys = {88, 104};
  Image image(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      image.at(x, y) = {kGreys[(x / kSquare + y / kSquare) % 2], true};
    }
  }
  return image;
}

Textures::Textures(const Archive& archive, const WarningSink& warn) {
  PatchTable table(archive, archive.require(Name("PNAMES")), warn);
  const std::array current = {&archive.require(Name("TEXTURE1")), archive.find(Name("TEXTURE2"))};
  for (const Lump* list : current) {
    if (list != nullptr) add_list(*list, table, false);
  }

  for (const Lump& list : std::views::reverse(archive.lumps())) {
    const bool is_list = list.name == Name("TEXTURE1") || list.name == Name("TEXTURE2");
    if (!is_list || std::ranges::count(current, &list) != 0) continue;
    const Lump* names = patch_names_for(list, archive);
    if (names == nullptr) continue;
    try {
      PatchTable own_table(archive, *names, [](const std::string&) {});
      add_list(list, own_table, true);
    } catch (const Error& error) {
      warn(error.what());  // Vanilla Doom never reads this list, so it stops nothing.
    }
  }
}

void Textures::add_list(const Lump& list, PatchTable& patches, bool superseded) {
  LumpReader offsets(list);
  for (size_t left = offsets.count_of(sizeof(uint32_t)); left > 0; --left) {
    Texture texture = read_texture(list, offsets.u32(), patches);
    texture.superseded = superseded;
    placed_patches_ += texture.patches.size();
    if (placed_patches_ > kMostPlacedPatches) {
      list.refuse(fmt::format("its textures have more than {} patches", kMostPlacedPatches));
    }
    const bool is_first = first_by_name_.try_emplace(texture.name, textures_.size()).second;
    if (is_first || !superseded) textures_.push_back(std::move(texture));
  }
}

const Texture* Textures::find(Name name) const {
  const auto found = first_by_name_.find(name);
  return found == first_by_name_.end() ? nullptr : &textures_[found->second];
}

const Texture& Textures::get(Name name) const {
  const Texture* texture = find(name);
  return texture != nullptr ? *texture : placeholder_;
}

bool Textures::is_drawn(Name name) const {
  return !name.empty() && name.view()[0] != '-' && name != first_name();
}

}  // namespace vecdoom::wad

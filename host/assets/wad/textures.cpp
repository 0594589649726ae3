#include "assets/wad/textures.hpp"

#include <algorithm>
#include <unordered_set>

namespace vecdoom::wad {
namespace {

constexpr size_t kMostPlacedPatches = 500000;

/// PNAMES: the numbers by which textures name their patches.
class PatchTable {
 public:
  PatchTable(const Archive& archive, const WarningSink& warn) : warn_(warn) {
    LumpReader reader(archive.require(Name("PNAMES")));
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

  const WarningSink& warn_;
  std::vector<Entry> entries_;
  std::unordered_set<size_t> reported_;
};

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

}  // namespace

Image Texture::image() const {
  if (patches.empty()) return placeholder_image(size);
  Image result(size);
  for (const PlacedPatch& placed : patches) placed.patch.draw_onto(result, placed.x, placed.y);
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
  PatchTable table(archive, warn);
  size_t placed = 0;
  for (const Lump* lump : {&archive.require(Name("TEXTURE1")), archive.find(Name("TEXTURE2"))}) {
    if (lump == nullptr) continue;
    LumpReader offsets(*lump);
    for (size_t left = offsets.count_of(sizeof(uint32_t)); left > 0; --left) {
      textures_.push_back(read_texture(*lump, offsets.u32(), table));
      first_by_name_.try_emplace(textures_.back().name, textures_.size() - 1);
      placed += textures_.back().patches.size();
      if (placed > kMostPlacedPatches) {
        lump->refuse(fmt::format("its textures have more than {} patches", kMostPlacedPatches));
      }
    }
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
  return !name.empty() && name.view()[0] != '-' && (textures_.empty() || name != textures_[0].name);
}

}  // namespace vecdoom::wad

#include "assets/wad/resources.hpp"
#include "frame/scene.hpp"

#include <algorithm>

#include "base/log.hpp"

namespace vecdoom::wad {
namespace {

constexpr Size kFlatSize{kFlatSide, kFlatSide};

Palette read_palette(const Archive& archive) {
  Palette palette;
  const Bytes bytes = LumpReader(archive.require(Name("PLAYPAL"))).take(3 * palette.size());
  for (size_t i = 0; i < palette.size(); ++i) {
    palette[i] = {bytes[3 * i], bytes[3 * i + 1], bytes[3 * i + 2]};
  }
  return palette;
}

bool is_png(Bytes bytes) {
  constexpr std::array<uint8_t, 4> kSignature = {0x89, 'P', 'N', 'G'};
  return bytes.size() >= kSignature.size() && std::ranges::equal(bytes.first(4), kSignature);
}

}  // namespace

Resources::Resources(Archive archive, WarningSink warn)
    : archive_(std::move(archive)),
      warn_(without_flooding(std::move(warn))),
      palette_(read_palette(archive_)),
      colormaps_(archive_, palette_),
      textures_(archive_, warn_),
      sprites_(archive_, warn_),
      map_infos_(read_umapinfo(archive_, warn_)) {
  for (const Texel texel : placeholder_image(kFlatSize).pixels) {
    placeholder_flat_.push_back(texel.index);
  }
  for (const Lump& lump : archive_.flats()) {
    const bool usable = lump.bytes.size() >= placeholder_flat_.size() && !is_png(lump.bytes);
    if (!usable && Patch::parse(lump.bytes)) continue;  // a wall's patch that was put here
    if (!usable && lump.name != kSkyFlat) {
      warn_(fmt::format(
          "{}: flat {} is not 64x64 raw texels (a PNG, perhaps); a placeholder stands in",
          lump.file, lump.name.printable()));
    }
    flats_[lump.name] = usable ? lump.bytes.first(kFlatSize.area()) : Bytes(placeholder_flat_);
  }
}

Bytes Resources::flat(Name name) const {
  const auto found = flats_.find(name);
  return found == flats_.end() ? Bytes(placeholder_flat_) : found->second;
}

Image Resources::flat_image(Name name) const {
  Image image(kFlatSize);
  std::ranges::transform(flat(name), image.pixels.begin(), [](uint8_t index) {
    return Texel{index, true};
  });
  return image;
}

std::vector<Name> Resources::flat_names() const {
  return sorted_names(flats_);
}

}  // namespace vecdoom::wad

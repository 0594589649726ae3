#include "renderer/blend_table.hpp"

namespace vecdoom::renderer {

BlendTable::BlendTable(const wad::Resources& resources, Name lump)
    : palette_(resources.palette()), entries_(kEntries, kUnknown) {
  for (const Name name : {lump, kUsualLump}) {
    const wad::Lump* stored = resources.archive().find(name);
    if (!is_stored(stored)) continue;
    entries_.assign(stored->bytes.begin(), stored->bytes.end());
    return;
  }
}

uint8_t BlendTable::blend(uint8_t front, uint8_t back) {
  int16_t& entry = entries_[back * 256 + front];
  if (entry == kUnknown) {
    constexpr float kOpacity = 2703 / 4096.0F;  // 66%, in Boom's twelve bits
    const auto mixed = [&](uint8_t Rgb::*channel) {
      return kOpacity * (palette_[front].*channel) + (1 - kOpacity) * (palette_[back].*channel);
    };
    entry = wad::nearest_index(palette_, mixed(&Rgb::red), mixed(&Rgb::green), mixed(&Rgb::blue));
  }
  return static_cast<uint8_t>(entry);
}

}  // namespace vecdoom::renderer

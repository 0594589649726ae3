#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "frame/drawing.hpp"
#include "vectorize/surface_mask.hpp"

namespace vecdoom::vectorize {

/// As the first four bytes of a LineStyle.
inline int32_t kind_and_color_of(VectorKind kind, Rgb color) {
  static_assert(std::endian::native == std::endian::little && offsetof(LineStyle, color) == 1);
  return static_cast<int32_t>(kind) | color.red << 8 | color.green << 16 | color.blue << 24;
}

/// Lines side by side, each with the surface that it lies on.
struct LineBatch {
  /// There is room for a batch that is not quite full to take as many again, and a vector's width.
  static constexpr int kFull = 128;
  static constexpr int kRoom = 2 * kFull + 32;
  template <typename Item>
  using Lanes = std::array<Item, kRoom>;

  // These two go field by field. A whole line that was just put together would be slow to load.
  void read(int i, DrawnLine& line) const {
    line.from = {from_x[i], from_y[i]};
    line.to = {to_x[i], to_y[i]};
    std::memcpy(static_cast<void*>(&line.style), &kind_and_color[i], sizeof(int32_t));
    line.style.owner = owner[i];
    line.style.brightness = brightness[i];
    line.style.rank = rank[i];
    line.style.least_cutoff = least_cutoff[i];
  }

  void write(int i, ScreenPoint from, ScreenPoint to, const LineStyle& style) {
    from_x[i] = from.x;
    from_y[i] = from.y;
    to_x[i] = to.x;
    to_y[i] = to.y;
    kind_and_color[i] = kind_and_color_of(style.kind, style.color);
    owner[i] = style.owner;
    brightness[i] = style.brightness;
    rank[i] = style.rank;
    least_cutoff[i] = style.least_cutoff;
  }

  SurfacePlace place(int i) const { return {across[i], down[i], column_zero[i]}; }

  void set_place(int i, const SurfacePlace& place) {
    across[i] = place.across;
    down[i] = place.down;
    column_zero[i] = place.column_zero;
  }

  /// It stays in the batch, but on a surface with no pixel.
  void drop(int i) { down[i] = {}; }

  alignas(64) Lanes<float> from_x{}, from_y{}, to_x{}, to_y{};
  Lanes<int32_t> kind_and_color{};
  Lanes<uint32_t> owner{};
  Lanes<float> brightness{}, rank{}, least_cutoff{};
  Lanes<Extent> across{}, down{};
  Lanes<int32_t> column_zero{};
  int count = 0;
};

}  // namespace vecdoom::vectorize

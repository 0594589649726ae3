#pragma once

#include <algorithm>
#include <array>

#include "assets/art/source.hpp"
#include "assets/art/tracer/geometry/path.hpp"

namespace vecdoom::art {

/// The texels of an image, and what lies past its edges: the opposite side, or more of the edge.
struct TexelGrid {
  Size size;
  bool wraps_across = false;
  bool wraps_down = false;

  // These are the tracer's innermost steps, and GCC gives up inlining them in a large unit.
  [[gnu::always_inline]] int column(int x) const { return fold(x, size.width, wraps_across); }
  [[gnu::always_inline]] int row(int y) const { return fold(y, size.height, wraps_down); }
  [[gnu::always_inline]] int index(int x, int y) const { return row(y) * size.width + column(x); }

  /// The same image with `factor` cells to a texel each way.
  TexelGrid scaled(int factor) const {
    return {{size.width * factor, size.height * factor}, wraps_across, wraps_down};
  }

  bool contains(int x, int y) const {
    return size.contains(wraps_across ? 0 : x, wraps_down ? 0 : y);
  }

  /// The whole number of tiles that is nearest to `offset`.
  TexelPoint whole_tiles(TexelPoint offset) const {
    return {wraps_across ? std::floor(offset.u / size.width + 0.5F) * size.width : 0,
            wraps_down ? std::floor(offset.v / size.height + 0.5F) * size.height : 0};
  }

  /// The repeat of `point` that is nearest to `target`.
  TexelPoint repeat_near(TexelPoint point, TexelPoint target) const {
    return point + whole_tiles(target - point);
  }

 private:
  [[gnu::always_inline]] static int fold(int position, int extent, bool wraps) {
    return unsigned(position) < unsigned(extent) ? position : fold_outside(position, extent, wraps);
  }
  [[gnu::noinline, gnu::const]] static int fold_outside(int position, int extent, bool wraps) {
    return wraps ? (position % extent + extent) % extent : std::clamp(position, 0, extent - 1);
  }
};

inline TexelGrid grid_for(Use use, Size size) {
  return {size, use != Use::sprite && use != Use::picture, use == Use::wall || use == Use::flat};
}

struct Cell {
  int x = 0;
  int y = 0;

  TexelPoint centre() const { return {x + 0.5F, y + 0.5F}; }
  friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend bool operator==(Cell, Cell) = default;
};

inline Cell cell_of(TexelPoint point) {
  return {static_cast<int>(std::floor(point.u)), static_cast<int>(std::floor(point.v))};
}

/// Clockwise from the right; the even ones share a side.
inline constexpr std::array<Cell, 8> kNeighbours = {
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// A value for each texel. Any cell may be read, on the grid or off it.
template <typename Value>
struct TexelMap {
  TexelGrid grid;
  std::vector<Value> values;

  TexelMap() = default;
  explicit TexelMap(TexelGrid shape, Value fill = {})
      : grid(shape), values(shape.size.area(), fill) {}

  [[gnu::always_inline]] Value& operator[](Cell cell) { return values[grid.index(cell.x, cell.y)]; }
  [[gnu::always_inline]] const Value& operator[](Cell cell) const {
    return values[grid.index(cell.x, cell.y)];
  }
};

using ScalarMap = TexelMap<float>;
using Mask = TexelMap<uint8_t>;

template <typename Visitor>
void for_each_cell(TexelGrid grid, Visitor&& visit) {
  for (int y = 0; y < grid.size.height; ++y) {
    for (int x = 0; x < grid.size.width; ++x) visit(Cell{x, y});
  }
}

/// The layer that holds `value_at(cell)` in each cell.
template <typename Value, typename Function>
TexelMap<Value> tabulate(TexelGrid grid, Function&& value_at) {
  TexelMap<Value> layer(grid);
  Value* next = layer.values.data();
  for_each_cell(grid, [&](Cell cell) { *next++ = static_cast<Value>(value_at(cell)); });
  return layer;
}

/// Unlike `mask[cell]`, false past an edge that does not wrap.
inline bool is_set(const Mask& mask, Cell cell) {
  return mask.grid.contains(cell.x, cell.y) && mask[cell] != 0;
}

float interpolate(const ScalarMap& field, TexelPoint point);

ScalarMap blur(const ScalarMap& field, float sigma);

inline constexpr int kEnlargement = 2;

/// Interpolated with cubics, which keep a line of one texel sharp.
ScalarMap enlarged(const ScalarMap& field);

ScalarMap transpose(const ScalarMap& field);

/// The value below which `fraction` of them lie; 0 if there are none.
float quantile(std::vector<float> values, float fraction);

Mask united(Mask mask, const Mask& other);
Mask dilate(Mask mask, int steps);
Mask erode(Mask mask, int steps);

/// Cells that touch, at least by a corner. They run on past an edge that wraps.
using Component = std::vector<Cell>;

std::vector<Component> regions_of(Mask mask);
Bounds bounds_of(const Component& region);

}  // namespace vecdoom::art

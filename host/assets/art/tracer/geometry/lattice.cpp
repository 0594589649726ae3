#include "assets/art/tracer/geometry/lattice.hpp"

#include <bit>

namespace vecdoom::art {
namespace {

constexpr int kRight = 0;
constexpr int kDown = 2;

/// Points in rows and columns, each linked to some of its eight neighbours.
class Lattice {
 public:
  Lattice(TexelGrid grid, TexelPoint origin) : links_(grid), origin_(origin) {}

  void link(Cell cell, int direction) {
    links_[cell] |= 1 << direction;
    links_[cell + kNeighbours[direction]] |= 1 << opposite(direction);
  }

  std::vector<Arc> arcs() const {
    std::vector<Arc> arcs;
    Mask left = links_;
    // What is left after the arcs that have ends is loops.
    for (const bool loops : {false, true}) {
      for_each_cell(links_.grid, [&](Cell cell) {
        while (left[cell] && (loops || is_node(cell))) arcs.push_back(follow(cell, left));
      });
    }
    return arcs;
  }

 private:
  static int opposite(int direction) { return direction ^ 4; }
  bool is_node(Cell cell) const { return std::popcount(links_[cell]) != 2; }
  int number(Cell cell) const { return links_.grid.index(cell.x, cell.y); }
  TexelPoint position(Cell cell) const {
    return origin_ + TexelPoint{float(cell.x), float(cell.y)};
  }

  Arc follow(Cell cell, Mask& left) const {
    Arc arc{{position(cell)}, {number(cell), 0}};
    do {
      const int direction = std::countr_zero(left[cell]);
      left[cell] &= ~(1 << direction);
      cell = cell + kNeighbours[direction];
      left[cell] &= ~(1 << opposite(direction));
      arc.points.push_back(position(cell));
    } while (left[cell] && !is_node(cell));
    arc.nodes[1] = number(cell);
    return arc;
  }

  Mask links_;
  TexelPoint origin_;
};

/// The arcs along the sides of texels that `divides(a, b)` tells apart.
template <typename Predicate>
std::vector<Arc> cracks(TexelGrid grid, Predicate&& divides) {
  TexelGrid corners = grid;
  corners.size.width += grid.wraps_across ? 0 : 1;
  corners.size.height += grid.wraps_down ? 0 : 1;
  Lattice lattice(corners, {0, 0});
  for_each_cell(corners, [&](Cell cell) {
    if (divides(Cell{cell.x, cell.y - 1}, cell)) lattice.link(cell, kRight);
    if (divides(Cell{cell.x - 1, cell.y}, cell)) lattice.link(cell, kDown);
  });
  return lattice.arcs();
}

/// For each cell, the way to the bottom of its basin. A way, unlike a label, tells a basin from
/// its own repeat in the next tile.
TexelMap<Cell> descents(const ScalarMap& height) {
  TexelMap<Cell> ways = tabulate<Cell>(height.grid, [&](Cell cell) {
    Cell steepest;
    float greatest = 0;
    for (size_t i = 0; i < kNeighbours.size(); ++i) {
      const Cell next = cell + kNeighbours[i];
      const float drop = (height[cell] - height[next]) * (i % 2 == 0 ? 1 : 0.7F);
      if (drop > greatest && height.grid.contains(next.x, next.y)) {
        greatest = drop;
        steepest = kNeighbours[i];
      }
    }
    return steepest;
  });
  for_each_cell(height.grid, [&](Cell cell) {
    Cell& way = ways[cell];
    for (Cell further = ways[cell + way]; further != Cell{}; further = ways[cell + way]) {
      way = way + further;
    }
  });
  return ways;
}

/// True if `cell` is part of a two-by-two block, and clearing it splits nothing.
bool is_spare(const Mask& mask, Cell cell) {
  std::array<bool, 10> ring{};
  for (size_t i = 0; i < ring.size(); ++i) ring[i] = is_set(mask, cell + kNeighbours[i % 8]);
  bool in_block = false;
  int branches = 0;
  for (size_t i = 0; i < 8; i += 2) {
    in_block |= ring[i] && ring[i + 1] && ring[i + 2];
    branches += !ring[i] && (ring[i + 1] || ring[i + 2]);
  }
  return in_block && branches == 1;
}

void thin(Mask& mask) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const int side : {0, 4, 2, 6}) {
      const Mask before = mask;
      for_each_cell(mask.grid, [&](Cell cell) {
        if (!mask[cell] || is_set(before, cell + kNeighbours[side]) || !is_spare(mask, cell))
          return;
        mask[cell] = 0;
        changed = true;
      });
    }
  }
}

}  // namespace

std::vector<Arc> crests_of(const ScalarMap& height, float floor) {
  const TexelMap<Cell> ways = descents(height);
  return cracks(height.grid, [&](Cell a, Cell b) {
    return height.grid.contains(a.x, a.y) && height.grid.contains(b.x, b.y) &&
           std::min(height[a], height[b]) > floor && a + ways[a] != b + ways[b];
  });
}

std::vector<Arc> borders_of(const Mask& mask) {
  return cracks(mask.grid, [&](Cell a, Cell b) { return is_set(mask, a) != is_set(mask, b); });
}

std::vector<Arc> skeleton_of(Mask mask) {
  thin(mask);
  Lattice lattice(mask.grid, {0.5F, 0.5F});
  for_each_cell(mask.grid, [&](Cell cell) {
    if (!mask[cell]) return;
    const auto has = [&](int direction) { return is_set(mask, cell + kNeighbours[direction]); };
    for (int direction = 0; direction < 4; ++direction) {
      const bool cuts_corner = direction % 2 == 1 && (has(direction - 1) || has(direction + 1));
      if (has(direction) && !cuts_corner) lattice.link(cell, direction);
    }
  });
  return lattice.arcs();
}

}  // namespace vecdoom::art

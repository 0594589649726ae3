#pragma once

#include <span>
#include <vector>

#include "frame/drawing.hpp"

namespace vecdoom::fit {

/// Strings a room's edges into paths that a beam can follow without a jump.
class EdgeJoiner {
 public:
  /// Each path grows from the best edge that is left, and goes on at both ends along the best edge
  /// that ends within `reach`. Its lines meet exactly. The result is valid until the next call.
  std::span<const std::span<const DrawnLine>> join(std::span<const DrawnLine> edges, float reach);

 private:
  /// End 2n is where edge n starts, and 2n + 1 where it finishes.
  struct PlacedEnd {
    uint32_t cell = 0;
    uint32_t end = 0;

    friend auto operator<=>(const PlacedEnd&, const PlacedEnd&) = default;
  };

  ScreenPoint place_of(uint32_t end) const;
  uint32_t cell_of(ScreenPoint point) const;

  /// Adds lines to the last path for as long as an edge goes on from its end.
  void extend();

  std::span<const DrawnLine> edges_;
  float reach_ = 1;
  std::vector<PlacedEnd> ends_;  // sorted
  std::vector<uint32_t> best_first_;
  std::vector<bool> is_used_;
  std::vector<DrawnLine> lines_;
  std::vector<std::span<const DrawnLine>> paths_;
};

}  // namespace vecdoom::fit

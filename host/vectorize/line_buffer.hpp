#pragma once

#include <array>
#include <vector>

#include "frame/drawing.hpp"

namespace vecdoom::vectorize {

/// Collects a frame's lines by kind, since they are found in another order than they are listed.
class LineBuffer {
 public:
  /// Far more than any output can show, and as many as a message can carry.
  static constexpr size_t kMostLines = 250'000;

  void clear();

  void add(ScreenPoint from, ScreenPoint to, const LineStyle& style) {
    lines_[static_cast<size_t>(style.kind)].push_back({from, to, style});
  }

  /// Throws an Error if there are more than kMostLines.
  void require_affordable() const;

  /// Appends the lines in priority order, dimmed by `brightness`.
  void append_to(std::vector<DrawnLine>& out, float brightness) const;

 private:
  std::array<std::vector<DrawnLine>, kVectorKindNames.size()> lines_;
};

}  // namespace vecdoom::vectorize

#pragma once

#include <array>
#include <vector>

#include "frame/drawing.hpp"
#include "vectorize/append_buffer.hpp"

namespace vecdoom::vectorize {

/// Collects a frame's lines by kind, since they are found in another order than they are listed.
class LineBuffer {
 public:
  /// Far more than any output can show, and as many as a message can carry.
  static constexpr size_t kMostLines = 250'000;

  void clear();

  AppendBuffer<DrawnLine>& of(VectorKind kind) { return lines_[static_cast<size_t>(kind)]; }

  /// Throws an Error if there are more than kMostLines.
  void require_affordable() const;

  /// Appends the lines in priority order, dimmed by `brightness`.
  void append_to(std::vector<DrawnLine>& out, float brightness) const;

 private:
  std::array<AppendBuffer<DrawnLine>, kVectorKindNames.size()> lines_;
};

}  // namespace vecdoom::vectorize

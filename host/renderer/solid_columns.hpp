#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "renderer/projection.hpp"

namespace vecdoom::renderer {

/// The screen columns that a solid wall has closed: one bit each.
class SolidColumns {
 public:
  void reset(int width) { words_.assign(width / kWordBits + 1, 0); }

  bool all_closed(ColumnRange range) const { return find(false, range.x1, range.x2) > range.x2; }

  /// Visits each run of open columns within `range`, left to right.
  template <typename Visitor>
  void for_each_gap(ColumnRange range, Visitor&& visit) const {
    for (int x = find(false, range.x1, range.x2); x <= range.x2;) {
      const int end = find(true, x, range.x2);
      visit(ColumnRange{x, end - 1});
      x = find(false, end, range.x2);
    }
  }

  void close(ColumnRange range) {
    for (int word = range.x1 / kWordBits; word <= range.x2 / kWordBits; ++word) {
      const int first = std::max(range.x1 - word * kWordBits, 0);
      const int last = std::min(range.x2 - word * kWordBits, kWordBits - 1);
      words_[word] |= (kAll << first) & (kAll >> (kWordBits - 1 - last));
    }
  }

 private:
  static constexpr int kWordBits = 64;
  static constexpr uint64_t kAll = ~uint64_t{0};

  /// The first column from `x` to `last` that is in the given state, or `last` + 1.
  int find(bool closed, int x, int last) const {
    for (; x <= last; x = (x / kWordBits + 1) * kWordBits) {
      const uint64_t matches = (words_[x / kWordBits] ^ (closed ? 0 : kAll)) >> (x % kWordBits);
      if (matches != 0) return std::min(x + std::countr_zero(matches), last + 1);
    }
    return last + 1;
  }

  std::vector<uint64_t> words_;
};

}  // namespace vecdoom::renderer

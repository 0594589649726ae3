#include "frame/visibility.hpp"

#include <algorithm>

namespace vecdoom {

std::vector<Span> spans_of(const Visibility& visibility, Region region) {
  std::vector<Span> spans;
  std::vector<int16_t> started(visibility.size.height);

  // Calls `visit` for each row of `a` that `b` lacks.
  const auto each_row_only_in = [](Rows a, Rows b, auto visit) {
    if (b.empty()) b = {};
    for (int y = a.top; y <= std::min(int{a.bottom}, b.top - 1); ++y) visit(y);
    if (b.empty()) return;
    for (int y = std::max(int{a.top}, b.bottom + 1); y <= a.bottom; ++y) visit(y);
  };

  Rows before;
  for (int x = region.x1; x <= region.x2 + 1; ++x) {
    const Rows now = x <= region.x2 ? visibility.columns(region)[x - region.x1] : Rows{};
    each_row_only_in(before, now, [&](int y) {
      spans.push_back({static_cast<int16_t>(y), started[y], static_cast<int16_t>(x - 1)});
    });
    each_row_only_in(now, before, [&](int y) { started[y] = static_cast<int16_t>(x); });
    before = now;
  }
  return spans;
}

}  // namespace vecdoom

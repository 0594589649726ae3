#pragma once

#include "frame/vector_list.hpp"

namespace vecdoom::test {

/// Short level lines that do not touch: number n starts at (40 * (n % 16), 10 * (n / 16) + 5).
inline VectorList dashes(int count) {
  VectorList list;
  for (int n = 0; n < count; ++n) {
    const auto x = static_cast<int16_t>(40 * (n % 16));
    const auto y = static_cast<int16_t>(10 * (n / 16) + 5);
    list.vectors.push_back({x, y, static_cast<int16_t>(x + 20), y, shade(Hue::white, 1),
                            VectorKind::wall, static_cast<uint32_t>(n)});
  }
  return list;
}

}  // namespace vecdoom::test

#pragma once

namespace vecdoom {

// Each of these two is one instruction, alone or in a vectorized loop, and gives `b` for a NaN.
inline float least(float a, float b) {
  return a < b ? a : b;
}
inline float most(float a, float b) {
  return a > b ? a : b;
}

}  // namespace vecdoom

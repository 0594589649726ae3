#pragma once

/// Marks a function that gains from wide vectors or the newer bit instructions. On x86-64 it is
/// built twice, with all that it calls inlined, and the loader picks by processor. Both builds
/// round alike, since neither fuses operations.
// The loader's choice would run before ThreadSanitizer has started, and crash.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define VECDOOM_VECTORIZED [[gnu::target_clones("arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define VECDOOM_VECTORIZED
#endif

namespace vecdoom {

// Each of these two is one instruction, alone or in a vectorized loop, and gives `b` for a NaN.
inline float least(float a, float b) {
  return a < b ? a : b;
}
inline float most(float a, float b) {
  return a > b ? a : b;
}

}  // namespace vecdoom

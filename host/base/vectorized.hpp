#pragma once

/// Marks a function whose loops the compiler turns into vector instructions. On x86-64 it is built
/// twice and the loader picks by processor. Both builds round alike, since neither fuses
/// operations.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECDOOM_VECTORIZED [[gnu::target_clones("avx2", "default")]]
#else
#define VECDOOM_VECTORIZED
#endif

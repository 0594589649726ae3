#pragma once

#include <chrono>

namespace vecdoom {

/// Doom's step of time.
inline constexpr int kTicsPerSecond = 35;
inline constexpr std::chrono::nanoseconds kTic{1'000'000'000 / kTicsPerSecond};

}  // namespace vecdoom

#pragma once

#include <chrono>

namespace vecdoom {

/// Doom's step of time.
inline constexpr int kTicsPerSecond = 35;
inline constexpr std::chrono::nanoseconds kTic{1'000'000'000 / kTicsPerSecond};

/// Between the frames of a game in motion.
inline constexpr std::chrono::nanoseconds kFramePeriod{1'000'000'000 / 60};

}  // namespace vecdoom

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/size.hpp"

namespace vecdoom::fpga {

inline constexpr int kFastestBaud = 12'000'000;
inline constexpr int kSlowestBaud = 115'200;
inline constexpr int kWireBitsPerByte = 10;
inline constexpr int kReportBytes = 46;

inline constexpr int kVideoRate = 60;  // near enough
inline constexpr int kStockFrameMicroseconds = 16'716;

/// The longest packet that keeps up `list_rate` lists a second at `baud`. A list lasts a whole
/// number of video frames, less the time for its acknowledgement to reach the host and be answered.
constexpr size_t link_budget(int baud, int frame_microseconds = kStockFrameMicroseconds,
                             int list_rate = kVideoRate) {
  constexpr int kTurnaroundMicroseconds = 2'000;
  const int64_t frames = std::max(kVideoRate / list_rate, 1);
  const int64_t microseconds = frames * frame_microseconds - kTurnaroundMicroseconds;
  return std::max<int64_t>(microseconds * baud / kWireBitsPerByte / 1'000'000 - kReportBytes, 0);
}

/// What a device can show. The defaults are the stock iCEBreaker's, at its fastest baud rate.
struct DeviceLimits {
  Size size = kDisplaySize;
  int max_vectors = 7'952;   // in a list
  int max_active = 512;      // across one scanline
  int line_clocks = 754;     // that each scanline adds to the rasterizer's allowance
  int burst_clocks = 2'355;  // the most that the allowance can be saved up to
  /// The longest packet, without a palette, that arrives in time. A longer one is shown late.
  size_t link_bytes = link_budget(kFastestBaud);
  int link_version = 1;  // also identifies the core

  /// The next scanline's allowance, after one that left `unused` clocks of its own.
  constexpr int next_allowance(int unused) const {
    return std::min(unused + line_clocks, burst_clocks);
  }

  friend constexpr bool operator==(const DeviceLimits&, const DeviceLimits&) = default;
};

constexpr DeviceLimits stock_limits(int baud = kFastestBaud) {
  return {.link_bytes = link_budget(baud)};
}

}  // namespace vecdoom::fpga

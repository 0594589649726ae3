// Joins the pins of either core to the peripherals.
#pragma once

#include "sim/design.hpp"

namespace vecdoom::sim {

template <typename Pins>
constexpr bool kHasDvi = requires(Pins pins) {
  pins.tmds_o;
};

/// What a UART pin is between bytes. A core with DVI has one sample a clock, and the other two.
template <typename Pins>
constexpr unsigned kIdleLevel = kHasDvi<Pins> ? 1 : kIdleSamples;

template <typename Pins>
VideoSample video_of(const Pins& pins, DviReceiver& dvi) {
  if constexpr (kHasDvi<Pins>) {
    return dvi.decode(pins.tmds_o);
  } else {
    return VideoSample::of_vga(pins.rgb_o, pins.enable_o, pins.hsync_no, pins.vsync_no);
  }
}

/// Runs `clocks` clocks of a model, with the peripherals wired to its pins. `tick()` runs one.
template <typename Pins>
void run_wired(Pins& pins, Peripherals& wired, int clocks, auto tick) {
  constexpr unsigned kIdle = kIdleLevel<Pins>;
  constexpr size_t kBatch = 1024;
  std::array<uint8_t, kBatch> received;
  std::array<VideoSample, kBatch> video;
  while (clocks > 0) {
    const size_t count = std::min<size_t>(clocks, kBatch);
    const size_t sent = wired.sender.next_samples(std::span(received).first(count));
    for (size_t i = 0; i < count; ++i) {
      pins.rx_i = i < sent ? received[i] & kIdle : kIdle;
      tick();
      video[i] = video_of(pins, wired.dvi);
      wired.listener.take_samples(pins.tx_o * (kIdleSamples / kIdle));
    }
    wired.monitor.take(std::span(video).first(count));
    clocks -= static_cast<int>(count);
  }
}

}  // namespace vecdoom::sim

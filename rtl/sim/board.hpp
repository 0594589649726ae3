#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "outputs/fpga/limits.hpp"
#include "sim/monitor.hpp"
#include "sim/uart.hpp"

namespace vecdoom::sim {

inline constexpr double kClocksPerSecond = 25'125'000;

/// The Verilated design from power-up on, touched only at its pins.
class Board {
 public:
  /// The host's UART runs faster than the board's by the fraction `skew`.
  explicit Board(int baud = fpga::kFastestBaud, double skew = 0);
  ~Board();

  UartSender& sender() { return sender_; }
  UartListener& listener() { return listener_; }
  const Monitor& monitor() const { return monitor_; }

  void run(int clocks);
  int64_t clocks() const { return clocks_; }

  /// Holds the reset button down for a few clocks.
  void press_reset();

  /// Writes every signal to a VCD file for as long as `action` runs.
  void record(const std::filesystem::path& file, const std::function<void()>& action);

 private:
  struct Design;

  std::unique_ptr<Design> design_;
  UartSender sender_;
  UartListener listener_;
  Monitor monitor_;
  int64_t clocks_ = 0;
};

}  // namespace vecdoom::sim

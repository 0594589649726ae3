#include "sim/board.hpp"

#include <cmath>

namespace vecdoom::sim {
namespace {

struct Simulation {
  VideoMode mode;
  std::unique_ptr<Design> (*fast)();
  std::unique_ptr<Design> (*with_waveforms[2])();  // by WaveformFormat
};

/// By the version of the link, from 1.
constexpr std::array<Simulation, 2> kSimulations{{
    {kVga, make_icebreaker, {make_icebreaker_vcd, make_icebreaker_fst}},
    {k720p, make_ulx3s, {make_ulx3s_vcd, make_ulx3s_fst}},
}};

}  // namespace

Board::Board(const BoardOptions& options) {
  const auto& [mode, fast, with_waveforms] = kSimulations.at(options.core->facts.link_version - 1);
  const double bit_clocks = mode.clocks_per_second / options.baud;
  const double bit_samples = 2 * bit_clocks / (1 + options.skew);
  wired_ = std::make_unique<Peripherals>(
      Peripherals{UartSender(bit_samples), UartListener(bit_samples), Monitor(mode)});
  design_ = options.waveforms ? with_waveforms[static_cast<int>(*options.waveforms)]() : fast();
  design_->set_bit_time(static_cast<int>(std::lround(32 * bit_clocks)));
}

void Board::run(int clocks) {
  design_->run(*wired_, clocks);
  clocks_ += std::max(clocks, 0);
}

void Board::hold_reset(int clocks) {
  design_->set_reset(true);
  run(clocks);
  design_->set_reset(false);
}

}  // namespace vecdoom::sim

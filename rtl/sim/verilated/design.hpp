// The end of each design's generated code, so that pins, peripherals and logic are compiled as one
// loop. Before it, `verilate` defines MODEL as the generated class and MAKE_DESIGN as its maker.
#pragma once

#include "sim/design.hpp"

#if VM_TRACE_FST || VM_TRACE_VCD
#include "sim/verilated/waveform_writer.hpp"
#endif

namespace vecdoom::sim {
namespace {

struct Context : VerilatedContext {
  Context() {
    threads(1);
    traceEverOn(true);
    // Whatever has no power-up value starts as noise, as the chip's large memories do.
    randReset(2);
    randSeed(1);
  }
};

/// Runs one clock of `pins` by `tick`, with the peripherals wired to whichever pins it has.
template <typename Pins>
void step(Pins& pins, Peripherals& wired, auto tick) {
  if constexpr (requires { pins.tmds_o; }) {
    pins.rx_i = wired.sender.next_samples() & 1;
    tick();
    wired.listener.take_samples(pins.tx_o * kIdleSamples);
    wired.monitor.sample(wired.dvi.decode(pins.tmds_o));
  } else {
    pins.rx_i = wired.sender.next_samples();
    tick();
    wired.listener.take_samples(pins.tx_o);
    const uint32_t rgb = pins.rgb_o;
    wired.monitor.sample({((rgb & 0xF00) << 8 | (rgb & 0xF0) << 4 | (rgb & 0xF)) * 17 |
                          pins.enable_o * VideoSample::kEnable |
                          (pins.hsync_no ^ 1) * VideoSample::kHsync |
                          (pins.vsync_no ^ 1) * VideoSample::kVsync});
  }
}

template <typename Model>
class VerilatedDesign final : public Design {
 public:
  VerilatedDesign() {
    pins_.rst_i = 0;
    pins_.rx_i = requires {
      pins_.tmds_o;
    }
    ? 1 : kIdleSamples;
    pins_.clk_i = 1;
    pins_.eval();
  }

  void set_bit_time(int clocks_times_32) override { pins_.bit_time_i = clocks_times_32; }
  void set_reset(bool held) override { pins_.rst_i = held; }

#if VM_TRACE_FST || VM_TRACE_VCD
  void run(Peripherals& wired, int clocks) override {
    const auto half_clock = static_cast<uint64_t>(5e11 / wired.monitor.mode().clocks_per_second);
    for (; clocks > 0; --clocks) {
      step(pins_, wired, [&] {
        for (const bool level : {false, true}) {
          pins_.clk_i = level;
          pins_.eval();
          if (writer_) writer_->dump(picoseconds_);
          picoseconds_ += half_clock;
        }
      });
    }
  }

  void begin_waveforms(const WaveformTarget& target) override {
    writer_.emplace(pins_, target);
  }

  void end_waveforms() override {
    writer_->finish();
    writer_.reset();
  }
#else
  void run(Peripherals& wired, int clocks) override {
    for (; clocks > 0; --clocks) step(pins_, wired, [this] { tick(); });
  }
#endif

 private:
#if defined(SKIP_IDLE_CLOCKS) && VERILATOR_VERSION_INTEGER == 5'006'000
#define PASTE(model, name) model##___024root___##name
#define GENERATED(model, name) PASTE(model, name)
  // eval() loops until no event is left, and half of its instructions go on finding that none is.
  // These designs settle in one pass, so here are the same steps without the loops.
  [[gnu::flatten]] void tick() {
    auto* const root = pins_.rootp;
    for (const bool level : {false, true}) {
      root->clk_i = level;
      root->__VicoTriggered.at(0) = true;
      GENERATED(MODEL, eval_ico)(root);
      GENERATED(MODEL, eval_triggers__act)(root);
    }
    root->__VnbaTriggered.clear();
    root->__VnbaTriggered.set(root->__VactTriggered);
    GENERATED(MODEL, eval_nba)(root);
  }
#else
  void tick() {
    for (const bool level : {false, true}) {
      pins_.clk_i = level;
      pins_.eval();
    }
  }
#endif

  Context context_;
  Model pins_{&context_};
#if VM_TRACE_FST || VM_TRACE_VCD
  std::optional<WaveformWriter> writer_;
  uint64_t picoseconds_ = 0;
#endif
};

}  // namespace

std::unique_ptr<Design> MAKE_DESIGN() {
  return std::make_unique<VerilatedDesign<MODEL>>();
}

}  // namespace vecdoom::sim

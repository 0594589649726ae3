// The end of each design's generated code, so that pins, peripherals and logic are compiled as one
// loop. Before it, `verilate` defines MODEL as the generated class and MAKE_DESIGN as its maker.
// For Verilator 5.006 it adds run_triggered(), and FOR_EACH_CLOCK(X) as X(trigger, signal) for each
// clock.
#pragma once

#include <string_view>

#include "sim/verilated/wiring.hpp"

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

template <typename Model>
class VerilatedDesign final : public Design {
 public:
  VerilatedDesign() {
    pins_.rst_i = 0;
    pins_.rx_i = kIdleLevel<Model>;
    pins_.clk_i = 1;
    pins_.eval();
  }

  void set_bit_time(int clocks_times_32) override { pins_.bit_time_i = clocks_times_32; }
  void set_reset(bool held) override { pins_.rst_i = held; }

#if VM_TRACE_FST || VM_TRACE_VCD
  void run(Peripherals& wired, int clocks) override {
    const auto half_clock = static_cast<uint64_t>(5e11 / wired.monitor.mode().clocks_per_second);
    run_wired(pins_, wired, clocks, [&](bool /*is_receiving*/) {
      for (const bool level : {false, true}) {
        pins_.clk_i = level;
        pins_.eval();
        if (writer_) writer_->dump(picoseconds_);
        picoseconds_ += half_clock;
      }
    });
  }

  void begin_waveforms(const WaveformTarget& target) override {
    writer_.emplace(pins_, target);
  }

  void end_waveforms() override {
    writer_->finish();
    writer_.reset();
  }
#elif defined(SKIP_IDLE_CLOCKS) && VERILATOR_VERSION_INTEGER == 5'006'000
#define PASTE(model, name) model##___024root___##name
#define GENERATED(model, name) PASTE(model, name)
#define PLUS_BIT(trigger, clock) +(1U << trigger)
#define PLUS_BIT_IF_HIGH(trigger, clock) +(unsigned{root.clock} << trigger)
#define PLUS_BIT_IF_MAIN(trigger, clock) +(unsigned{std::string_view(#clock) == "clk_i"} << trigger)
#define PLUS_BIT_IF_RECEIVER(trigger, clock) \
  +(unsigned{std::string_view(#clock).ends_with("receiving_clk")} << trigger)
  // eval() spends most of its time on finding edges, and then on finding that no more follow. These
  // designs settle in one pass, and with the main clock held low, the clocks that are low too are
  // those that would rise with it.
  [[gnu::flatten]] void run(Peripherals& wired, int clocks) override {
    auto& root = *pins_.rootp;
    root.clk_i = 0;
    root.__VicoTriggered.at(0) = true;
    GENERATED(MODEL, eval_ico)(&root);
    const auto triggers = [&] {
      return (0 FOR_EACH_CLOCK(PLUS_BIT)) ^ (0 FOR_EACH_CLOCK(PLUS_BIT_IF_HIGH));
    };
    // Only the receiver's gate lies between its pin and a register. To open it spares settling.
    const auto tick = [&](bool is_receiving) {
      constexpr unsigned kReceiver = 0 FOR_EACH_CLOCK(PLUS_BIT_IF_RECEIVER);
      run_triggered(&root, triggers() | kReceiver * is_receiving);
    };
    // Most clocks wake no unit. For those the compiler makes a copy with no unit in it.
    const auto tick_at_rest = [&] {
      constexpr unsigned kMainAlone = 0 FOR_EACH_CLOCK(PLUS_BIT_IF_MAIN);
      if (triggers() != kMainAlone) return false;
      run_triggered(&root, kMainAlone);
      return true;
    };
    run_wired(root, wired, clocks, tick, tick_at_rest);
  }
#else
  void run(Peripherals& wired, int clocks) override {
    run_wired(pins_, wired, clocks, [this](bool /*is_receiving*/) {
      for (const bool level : {false, true}) {
        pins_.clk_i = level;
        pins_.eval();
      }
    });
  }
#endif

 private:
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

#include "sim/board.hpp"

#include <Vvector_display.h>
#include <verilated_vcd_c.h>

#include <cmath>

#include "base/files.hpp"
#include "sim/clock/tick.hpp"

namespace vecdoom::sim {
namespace {

/// Sends Verilator's waveforms through an OutputFile, so that they appear whole or not at all.
class WaveformFile final : public VerilatedVcdFile {
 public:
  explicit WaveformFile(const std::filesystem::path& path) : file_(path) {}

  bool open(const std::string& /*name*/) override { return true; }
  void close() override {}

  // Verilator would abort the program at an error, so the error waits for commit().
  ssize_t write(const char* bytes, ssize_t length) override {
    try {
      if (!error_) file_.write({bytes, static_cast<size_t>(length)});
    } catch (...) {
      error_ = std::current_exception();
    }
    return length;
  }

  void commit() {
    if (error_) std::rethrow_exception(error_);
    file_.commit();
  }

 private:
  OutputFile file_;
  std::exception_ptr error_;
};

}  // namespace

struct Board::Design {
  struct Context : VerilatedContext {
    Context() {
      threads(1);
      traceEverOn(true);
      // Whatever has no power-up value starts as noise, as the chip's large memories do.
      randReset(2);
      randSeed(1);
    }
  };

  Context context;
  Vvector_display pins{&context};
  VerilatedVcdC* waveforms = nullptr;

  void tick_and_record(uint64_t clock) {
    constexpr uint64_t kHalfClockPicoseconds = 19'900;
    for (const bool level : {false, true}) {
      pins.clk_i = level;
      pins.eval();
      waveforms->dump((2 * clock + level) * kHalfClockPicoseconds);
    }
  }
};

Board::Board(int baud, double skew)
    : design_(std::make_unique<Design>()),
      sender_(2 * kClocksPerSecond / baud / (1 + skew)),
      listener_(2 * kClocksPerSecond / baud / (1 + skew)) {
  design_->pins.bit_time_i = std::lround(32 * kClocksPerSecond / baud);
  design_->pins.rst_i = 0;
  design_->pins.rx_i = kIdleSamples;
  design_->pins.clk_i = 1;
  design_->pins.eval();
}

Board::~Board() = default;

void Board::run(int clocks) {
  Vvector_display& pins = design_->pins;
  for (const int64_t end = clocks_ + clocks; clocks_ < end; ++clocks_) {
    pins.rx_i = sender_.next_samples();
    if (design_->waveforms) {
      design_->tick_and_record(clocks_);
    } else {
      tick(pins);
    }
    listener_.take_samples(pins.tx_o);
    monitor_.sample({pins.hsync_no, pins.vsync_no, pins.enable_o, pins.rgb_o});
  }
}

void Board::press_reset() {
  design_->pins.rst_i = 1;
  run(8);
  design_->pins.rst_i = 0;
}

void Board::record(const std::filesystem::path& file, const std::function<void()>& action) {
  constexpr int kAllLevels = 99;
  WaveformFile output(file);
  VerilatedVcdC waveforms(&output);
  design_->pins.trace(&waveforms, kAllLevels);
  waveforms.open(file.c_str());
  design_->waveforms = &waveforms;
  try {
    action();
  } catch (...) {
    design_->waveforms = nullptr;
    throw;
  }
  design_->waveforms = nullptr;
  waveforms.close();
  output.commit();
}

}  // namespace vecdoom::sim

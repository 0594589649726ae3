// Verilator's writer of waveforms. A design is generated for one format, which VM_TRACE_FST or
// VM_TRACE_VCD names.
#pragma once

#include <optional>

#include "sim/design.hpp"

#if VM_TRACE_FST
#include <verilated_fst_c.h>
#else
#include <verilated_vcd_c.h>
#endif

namespace vecdoom::sim {
namespace {

constexpr int kAllLevels = 99;

#if VM_TRACE_FST

class WaveformWriter {
 public:
  WaveformWriter(auto& model, const WaveformTarget& target) {
    model.trace(&fst_, kAllLevels);
    fst_.open(target.fst_path.c_str());
  }

  void dump(uint64_t time) { fst_.dump(time); }
  void finish() { fst_.close(); }

 private:
  VerilatedFstC fst_;
};

#else

class WaveformWriter : VerilatedVcdFile {
 public:
  WaveformWriter(auto& model, const WaveformTarget& target) : target_(target) {
    model.trace(&vcd_, kAllLevels);
    vcd_.open("waveforms.vcd");
  }

  void dump(uint64_t time) { vcd_.dump(time); }

  void finish() {
    vcd_.close();
    if (error_) std::rethrow_exception(error_);
  }

 private:
  bool open(const std::string& /*name*/) override { return true; }
  void close() override {}

  // Verilator would abort the program at an error, so the error waits for finish().
  ssize_t write(const char* bytes, ssize_t length) override {
    try {
      if (!error_) target_.write_vcd({bytes, static_cast<size_t>(length)});
    } catch (...) {
      error_ = std::current_exception();
    }
    return length;
  }

  WaveformTarget target_;
  std::exception_ptr error_;
  VerilatedVcdC vcd_{this};
};

#endif

}  // namespace
}  // namespace vecdoom::sim

#pragma once

#include <memory>
#include <optional>

#include "verify/mismatch.hpp"

namespace vecdoom::verify {

struct CheckedFrame {
  size_t number = 0;
  VectorList list;
  fpga::Shown expected;  // by the model
  fpga::Shown shown;     // by the device
  std::optional<Mismatch> mismatch;
};

/// Runs a device beside the model, at the device's full rate: each list goes in while the one
/// before is being scanned out, so verdicts come one frame late.
class Replay {
 public:
  explicit Replay(fpga::Device& device)
      : device_(device), model_(fpga::open_model(device.limits())) {}

  /// Takes the model's and the device's copy of one list, and judges the list before it.
  std::optional<CheckedFrame> push(VectorList for_model, const VectorList& for_device);

  /// Judges the last list, if that has not been done.
  std::optional<CheckedFrame> flush();

 private:
  std::optional<CheckedFrame> judge(std::optional<fpga::Shown> shown);

  fpga::Device& device_;
  std::unique_ptr<fpga::Device> model_;
  std::optional<VectorList> in_flight_;
  size_t judged_ = 0;
};

}  // namespace vecdoom::verify

#pragma once

#include <string>
#include <vector>

#include "outputs/fpga/load.hpp"
#include "verify/replay.hpp"

namespace vecdoom::verify {

/// One self-contained HTML page about a replay. It keeps a few numbers for each frame, and a
/// bounded number of pictures spread evenly over the run.
class HtmlReport {
 public:
  HtmlReport(std::string trace, std::string device, const fpga::DeviceLimits& limits);

  /// Frames come in order, and none comes after a mismatch.
  void add(const CheckedFrame& frame);

  /// `verdict` is plain text. At least one frame must have been added.
  std::string html(const std::string& verdict) const;

 private:
  struct Exhibit {
    size_t frame = 0;
    std::string html;
  };

  void measure(const CheckedFrame& frame);
  std::string exhibit(const CheckedFrame& frame) const;
  std::string plots() const;

  std::string trace_;
  std::string device_;
  fpga::LoadPredictor predictor_;

  // By frame.
  std::vector<int> vectors_;
  std::vector<int> bytes_;
  std::vector<int> active_;
  std::vector<int> busy_percent_;

  size_t busiest_frame_ = 0;
  std::vector<fpga::ScanlineLoad> busiest_scanlines_;
  size_t left_out_ = 0;
  size_t failsafe_frames_ = 0;
  size_t resends_ = 0;

  size_t stride_ = 1;
  std::vector<Exhibit> exhibits_;
  std::string mismatch_;
};

}  // namespace vecdoom::verify

#pragma once

#include <optional>

#include "outputs/output.hpp"
#include "pipeline/pipeline.hpp"

namespace vecdoom::pipeline {

/// Turns a run of frames, 35 to the second, into the lists of a Recording at its own rate. It needs
/// no clock, and skips nothing.
class Recorder {
 public:
  Recorder(Pipeline& pipeline, Recording& recording)
      : pipeline_(pipeline),
        recording_(recording),
        fitter_(pipeline.make_fitter(recording.profile())) {}

  /// Records the tic before this one, whose frames are interpolated toward this one.
  void add(Input input);

  /// Records the last tic, and finishes the recording.
  void finish();

 private:
  void record_tic(const Input& next);

  Pipeline& pipeline_;
  Recording& recording_;
  fit::Fitter fitter_;
  SharedInput current_;
  int64_t tics_recorded_ = 0;
  int64_t lists_recorded_ = 0;
};

}  // namespace vecdoom::pipeline

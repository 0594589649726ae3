#pragma once

#include <optional>

#include "outputs/output.hpp"
#include "pipeline/pipeline.hpp"

namespace vecdoom::pipeline {

/// Turns a run of frames, 35 to the second, into the lists of a Recording at its own rate.
class Recorder {
 public:
  Recorder(Pipeline& pipeline, Recording& recording) : pipeline_(pipeline), recording_(recording) {}

  /// Records the tic before this one, which glides toward it.
  void add(Input input);

  /// Records the last tic, and finishes the recording.
  void finish();

 private:
  void record_tic(const Input& next);

  Pipeline& pipeline_;
  Recording& recording_;
  std::optional<Input> current_;
  int64_t tics_ = 0;  // both recorded so far
  int64_t lists_ = 0;
};

}  // namespace vecdoom::pipeline

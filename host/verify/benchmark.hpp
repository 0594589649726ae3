#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "pipeline/omissions.hpp"
#include "pipeline/pipeline.hpp"

namespace vecdoom::verify {

/// Times a pipeline, from Scene to link bytes. Scenes are taken in batches, so that a trace of any
/// length is read once in bounded memory: each batch is drawn once to trace its art, then timed.
class Benchmark {
 public:
  /// It sleeps for `rest` before each timed frame.
  Benchmark(pipeline::Pipeline& pipeline, Profile profile, int passes,
            std::chrono::nanoseconds rest = {})
      : pipeline_(pipeline), profile_(std::move(profile)), passes_(passes), rest_(rest) {}

  void add(const pipeline::Input& input);

  /// Call it after the last scene.
  void finish();

  std::string table() const;
  std::string json() const;

 private:
  struct Summary {
    std::string_view name;
    std::string_view unit;
    double mean = 0;
    double median = 0;
    double p99 = 0;
    double most = 0;
  };

  static Summary summarize(std::string_view name, std::string_view unit,
                           std::vector<float> samples);
  std::vector<Summary> summaries() const;
  void time_frame(const pipeline::Input& input);

  pipeline::Pipeline& pipeline_;
  Profile profile_;
  int passes_;
  std::chrono::nanoseconds rest_;
  std::vector<pipeline::Input> batch_;
  std::array<std::vector<float>, kStageNames.size()> stages_;
  std::vector<float> frames_;
  std::vector<float> ranges_;
  std::vector<float> vectors_;
  std::vector<float> bytes_;
  pipeline::Omissions omissions_;
};

}  // namespace vecdoom::verify

#include "verify/benchmark.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <thread>

#include "outputs/fpga/link/encoder.hpp"

namespace vecdoom::verify {
namespace {

constexpr size_t kScenesInABatch = 512;

Name map_of(const pipeline::Input& input) {
  const auto* scene = std::get_if<Scene>(&input);
  return scene != nullptr ? scene->map : Name();
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

}  // namespace

void Benchmark::add(const pipeline::Input& input) {
  // Loading a map is no part of a frame, so a batch stays on one.
  if (batch_.size() == kScenesInABatch ||
      (!batch_.empty() && map_of(batch_.back()) != map_of(input)))
    finish();
  omissions_.add(pipeline_.frame(input, profile_));
  batch_.push_back(input);
}

void Benchmark::finish() {
  for (int pass = 0; pass < passes_; ++pass) {
    for (const pipeline::Input& input : batch_) time_frame(input);
  }
  batch_.clear();
}

void Benchmark::time_frame(const pipeline::Input& input) {
  std::this_thread::sleep_for(rest_);
  const VectorList& list = pipeline_.frame(input, profile_);
  Stopwatch stopwatch;
  const size_t bytes = fpga::link_bytes(list);
  stopwatch.lap(Stage::encoding);

  float total = 0;
  for (size_t stage = 0; stage < stages_.size(); ++stage) {
    total += stages_[stage].emplace_back(pipeline_.times()[stage] + stopwatch.times()[stage]);
  }
  frames_.push_back(total);
  const Visibility* seen = pipeline_.visibility(profile_.viewport);
  ranges_.push_back(seen != nullptr ? static_cast<float>(seen->walls.size()) : 0);
  vectors_.push_back(static_cast<float>(list.vectors.size()));
  bytes_.push_back(static_cast<float>(bytes));
}

Benchmark::Summary Benchmark::summarize(std::string_view name, std::string_view unit,
                                        std::vector<float> samples) {
  std::ranges::sort(samples);
  const double sum = std::accumulate(samples.begin(), samples.end(), 0.0);
  return {name,
          unit,
          sum / static_cast<double>(samples.size()),
          samples[samples.size() / 2],
          samples[samples.size() * 99 / 100],
          samples.back()};
}

std::vector<Benchmark::Summary> Benchmark::summaries() const {
  std::vector<Summary> rows;
  rows.reserve(stages_.size());
  for (size_t stage = 0; stage < stages_.size(); ++stage) {
    rows.push_back(summarize(kStageNames[stage], "us", stages_[stage]));
  }
  rows.push_back(summarize("frame", "us", frames_));
  rows.push_back(summarize("ranges", "", ranges_));
  rows.push_back(summarize("vectors", "", vectors_));
  rows.push_back(summarize("bytes", "", bytes_));
  return rows;
}

std::string Benchmark::table() const {
  std::string text =
      fmt::format("{:<13}{:>10}{:>10}{:>10}{:>10}\n", "", "mean", "median", "99%", "most");
  for (const Summary& row : summaries()) {
    text += fmt::format("{:<10} {:<2}{:>10.1f}{:>10.1f}{:>10.1f}{:>10.1f}\n", row.name, row.unit,
                        row.mean, row.median, row.p99, row.most);
  }
  return text + fmt::format("{} frames timed; peak memory {:.1f} MB\n{}\n", frames_.size(),
                            peak_megabytes(), omissions_.describe());
}

std::string Benchmark::json() const {
  const auto tenths = [](double value) { return std::round(value * 10) / 10; };
  nlohmann::ordered_json json{{"frames", frames_.size()},
                              {"peak_memory_mb", tenths(peak_megabytes())}};
  for (const Summary& row : summaries()) {
    json[fmt::format("{}{}{}", row.name, row.unit.empty() ? "" : "_", row.unit)] = {
        {"mean", tenths(row.mean)},
        {"median", tenths(row.median)},
        {"p99", tenths(row.p99)},
        {"most", tenths(row.most)}};
  }
  for (size_t kind = 0; kind < kVectorKindNames.size(); ++kind) {
    json["left_out"][std::string(kVectorKindNames[kind])] = omissions_.vectors[kind];
  }
  return json.dump() + '\n';
}

}  // namespace vecdoom::verify

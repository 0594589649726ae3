#pragma once

#include <array>
#include <chrono>
#include <string_view>

namespace vecdoom {

/// The stages of a host frame, from Scene to link bytes.
enum class Stage {
  setup,
  walls,
  planes,
  sprites,
  ownership,
  structure,
  textures,
  budget,
  encoding
};

inline constexpr std::array<std::string_view, 9> kStageNames = {
    "setup",     "walls",    "planes", "sprites", "ownership",
    "structure", "textures", "budget", "encoding"};

/// Microseconds by Stage.
using StageTimes = std::array<float, kStageNames.size()>;

/// Shares out the time since its construction among stages.
class Stopwatch {
 public:
  /// Adds the time since the previous lap to `stage`.
  void lap(Stage stage) {
    const auto now = std::chrono::steady_clock::now();
    times_[static_cast<size_t>(stage)] +=
        std::chrono::duration<float, std::micro>(now - last_).count();
    last_ = now;
  }

  /// Leaves out the time since the previous lap.
  void resume() { last_ = std::chrono::steady_clock::now(); }

  const StageTimes& times() const { return times_; }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  StageTimes times_{};
};

}  // namespace vecdoom

#pragma once

#include <memory>
#include <optional>

#include "assets/art/library.hpp"
#include "base/stopwatch.hpp"
#include "frame/device_limits.hpp"
#include "frame/vector_list.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::pipeline {

struct Settings {
  Size size = kDisplaySize;
  std::optional<size_t> max_vectors;
  /// Lists are thinned until they fit this device. It applies to lists of the device's size.
  std::optional<fpga::DeviceLimits> device = fpga::DeviceLimits{};
};

/// The host's stages in a row. Results are valid until the next call; use it from one thread.
class Pipeline {
 public:
  Pipeline(const wad::Resources& resources, art::Library& art, const Settings& settings);
  ~Pipeline();
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  /// Throws an Error, naming the field, if the scene does not fit its map.
  const Visibility& render(const Scene& scene);

  /// Takes render()'s result, or another engine's.
  const VectorList& vectorize(const Visibility& visibility);

  const VectorList& frame(const Scene& scene) { return vectorize(render(scene)); }

  /// For when a device has told its limits.
  void fit_to(const fpga::DeviceLimits& limits);

  /// Of the last frame.
  const StageTimes& times() const;

 private:
  struct Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace vecdoom::pipeline

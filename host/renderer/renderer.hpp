#pragma once

#include <memory>

#include "assets/wad/resources.hpp"
#include "base/stopwatch.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::renderer {

/// Doom's renderer, as far as deciding what is visible. paint() turns the decisions into pixels.
class Renderer {
 public:
  Renderer(const wad::Resources& resources, Viewport viewport);
  Renderer(const wad::Resources& resources, Size size) : Renderer(resources, Viewport{size}) {}
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  void set_viewport(Viewport viewport);

  /// Throws what render() would, at a fraction of the cost. It voids the last result.
  void check(const Scene& scene);

  /// The result is valid until the next call. Throws an Error if the scene does not fit its map, or
  /// is too costly.
  const Visibility& render(const Scene& scene, Stopwatch& stopwatch);
  const Visibility& render(const Scene& scene);

  /// As the last scene had it.
  const wad::Map& map() const;

 private:
  struct Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace vecdoom::renderer

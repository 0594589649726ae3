#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "assets/art/library.hpp"
#include "base/stopwatch.hpp"
#include "frame/drawing.hpp"
#include "frame/profile.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::pipeline {

/// A frame may enter at any stage.
using Input = std::variant<Scene, Visibility, VectorList>;

/// The host's stages in a row, for one frame at a time and any number of outputs. Those with one
/// viewport share a Visibility and a Drawing. Use it from one thread.
class Pipeline {
 public:
  /// `max_vectors` caps every list, whatever its profile allows.
  Pipeline(const wad::Resources& resources, art::Library& art,
           std::optional<size_t> max_vectors = {});
  ~Pipeline();
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  /// Throws an Error, naming the field, if a scene does not fit its map. The frame stays as it was.
  void check(const Input& input);

  /// Makes `input` the frame. No work is done until a result is asked for. Returns the
  /// frame before.
  Input load(Input input);

  const Input& input() const;

  // Each result is valid until the next call, and a call throws as check() does, or if the frame is
  // too costly.

  /// Null for a frame that came as a list. One that came as a Visibility keeps its own size.
  const Visibility* visibility(Viewport viewport);
  const VectorList& list(const Profile& profile);

  const VectorList& frame(Input input, const Profile& profile) {
    load(std::move(input));
    return list(profile);
  }

  /// Since the frame was loaded.
  const StageTimes& times() const;

 private:
  class Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace vecdoom::pipeline

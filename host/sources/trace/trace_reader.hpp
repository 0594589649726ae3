#pragma once

#include "protocol/files.hpp"

namespace vecdoom {

/// Whatever may stand for a trace: a file of Scenes or of VectorLists, or an SVG drawing, which is
/// one frame. Its calls are those of protocol::Reader.
class TraceReader {
 public:
  TraceReader(const std::filesystem::path& path, const WarningSink& warn);

  std::optional<protocol::AnyFrame> next();

  template <typename Action>
  auto with_location(Action action) const {
    return frames_ ? frames_->with_location(action) : action();
  }

  double progress() const { return frames_ ? frames_->progress() : 1; }

 private:
  std::optional<protocol::Reader<protocol::AnyFrame>> frames_;
  std::optional<protocol::AnyFrame> drawing_;
};

}  // namespace vecdoom

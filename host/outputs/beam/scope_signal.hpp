#pragma once

#include <span>

#include "frame/profile.hpp"
#include "outputs/beam/pace.hpp"
#include "outputs/beam/settings.hpp"

namespace vecdoom::beam {

/// Turns lists into the sound that draws them on an oscilloscope: 16-bit samples of X, Y and
/// brightness, in as many channels as it is told. Any after the third are silent.
class ScopeSignal {
 public:
  ScopeSignal(const BeamSettings& settings, int channels);

  int refresh() const { return refresh_; }
  Profile profile() const;

  /// The next frame. Lengths differ by a sample, so that each second has exactly the sample rate.
  /// A list that is over the budget takes longer.
  std::vector<int16_t> frame(const VectorList& list);

  /// Where these samples put the beam, and how bright. The converter's full range is 1 across.
  std::vector<Move> decode(std::span<const int16_t> sound) const;

 private:
  /// Of a frame's samples, those that are left for the picture.
  size_t picture_samples(size_t samples) const;

  BeamSettings settings_;
  int channels_;
  int refresh_;
  Pace pace_;
  int64_t frames_ = 0;
};

}  // namespace vecdoom::beam

#pragma once

#include <memory>
#include <vector>

#include "fit/budget.hpp"
#include "fit/part_memory.hpp"
#include "fit/path_look.hpp"
#include "fit/selector.hpp"
#include "frame/drawing.hpp"
#include "frame/profile.hpp"

namespace vecdoom::fit {

/// Makes the fullest list that one output can afford, in that output's precision and colours.
/// Each result is valid until the next call.
///
/// It keeps what it showed a moment ago over what it did not, so it must be given one output's
/// frames in their order. The same run of frames always gives the same lists.
class Fitter {
 public:
  /// `budget` is that of the profile's terms, or null if there are none.
  Fitter(Profile profile, std::unique_ptr<Budget> budget);

  const Profile& profile() const { return profile_; }

  /// The cutoff rises until the list fits, and the fade-in moves with it, so nothing pops.
  const VectorList& fit(const Drawing& drawing);

  /// A finished list stays as it is if it suits the output. Otherwise it loses its last vectors.
  const VectorList& fit(const VectorList& list);

 private:
  void fit_frame(const Drawing& drawing);
  void forget_after_cut(int32_t tic);

  /// Each leaves its result in the list.
  bool fits_at(const Drawing& drawing, float cutoff);
  float fit_to_budget(const Drawing& drawing, float last_cutoff);

  bool fits();
  float cutoff_for(size_t count);

  Profile profile_;
  std::unique_ptr<Budget> budget_;
  Selector selector_;
  std::vector<float> ranks_;
  Drawing reranked_;
  VectorList list_;

  // What is remembered of the last frame.
  int32_t last_tic_ = 0;
  float last_cutoff_ = 0;
  PartMemory parts_;
  PathLook paths_;
};

}  // namespace vecdoom::fit

#pragma once

#include <memory>
#include <vector>

#include "fit/budget.hpp"
#include "frame/drawing.hpp"
#include "frame/profile.hpp"

namespace vecdoom::fit {

/// Makes the fullest list that one output can afford, in that output's precision and colours.
/// Each result is valid until the next call.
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
  struct SeenEnds {
    uint64_t ends = UINT64_MAX;  // which no line has
    float least_cutoff = 0;
  };

  const VectorList& fit_same_viewport(const Drawing& drawing);
  void find_repeats(const Drawing& drawing);
  float cutoff_for(size_t count);
  void select(const Drawing& drawing, float cutoff);
  bool fits();

  Profile profile_;
  std::unique_ptr<Budget> budget_;
  std::vector<uint8_t> repeated_;  // by line
  std::vector<SeenEnds> seen_;
  std::vector<float> ranks_;
  VectorList list_;
};

}  // namespace vecdoom::fit

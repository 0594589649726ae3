#pragma once

#include <vector>

#include "frame/drawing.hpp"
#include "frame/profile.hpp"

namespace vecdoom::fit {

/// Turns the lines of a Drawing that rank above a cutoff into one output's vectors.
class Selector {
 public:
  explicit Selector(const Profile& profile);

  /// Call it once for each drawing. Its ranks may change afterwards, but not its lines.
  void prepare(const Drawing& drawing);

  void select(const Drawing& drawing, float cutoff, VectorList& list) const;

 private:
  struct SeenEnds {
    uint64_t ends = UINT64_MAX;  // which no line has
    float least_cutoff = 0;
  };

  Viewport viewport_;
  int subpixel_bits_;
  Colors colors_;
  float brightness_;
  std::vector<uint8_t> repeated_;  // by line
  std::vector<SeenEnds> seen_;
};

}  // namespace vecdoom::fit

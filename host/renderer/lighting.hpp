#pragma once

#include <algorithm>

#include "frame/visibility.hpp"

namespace vecdoom::renderer {

/// Doom's choice of colormap for a surface: darker in a dim sector, and darker far away.
class Lighting {
 public:
  Lighting(const Camera& camera, int sector_light, int contrast = 0)
      : fixed_(camera.colormap),
        farthest_(
            4 * (kLevels - 1 -
                 std::clamp((sector_light >> 4) + camera.extralight + contrast, 0, kLevels - 1))) {}

  /// For walls and sprites, by their scale on a screen of 200 rows.
  int at_scale(Fixed scale) const { return brightened_by(std::min(scale.raw >> 12, 47)); }

  /// For floors and ceilings.
  int at_depth(Fixed depth) const {
    const int step = std::min(static_cast<uint32_t>(depth.raw) >> 20, 127U);
    return brightened_by(kDoomSize.width / 2 / (step + 1));
  }

  int full_bright() const { return fixed_; }

 private:
  static constexpr int kLevels = 16;
  static constexpr int kDarkest = 31;

  int brightened_by(int nearness) const {
    return fixed_ != 0 ? fixed_ : std::clamp(farthest_ - nearness / 2, 0, kDarkest);
  }

  int fixed_;
  int farthest_;
};

}  // namespace vecdoom::renderer

#pragma once

#include <algorithm>
#include <cstdint>

#include "base/size.hpp"

namespace vecdoom {

enum class PixelShape : uint8_t {
  stretched,  // whatever the size, the picture is Doom's 4:3 view
  square,     // a wider picture shows more to the sides
};

/// The pixels that a view is made for.
struct Viewport {
  Size size = kDisplaySize;
  PixelShape pixels = PixelShape::stretched;

  /// How many columns Doom's own 90 degrees span. Past 4:1 even square pixels stretch, because a
  /// flat projection cannot open much further.
  constexpr double doom_width() const {
    if (pixels == PixelShape::stretched) return size.width;
    return std::max(size.height * 4 / 3.0, size.width / 3.0);
  }

  /// Sizes on the screen are reckoned as on a picture of 480 rows, so that a larger picture is the
  /// same drawing, sharper. This many pixels make one of those.
  constexpr float unit() const {
    return std::max(static_cast<float>(size.height) / kDisplaySize.height, 1.0F);
  }

  /// Outputs whose viewports show the same view on the same pixels can share their work.
  friend constexpr bool operator==(Viewport a, Viewport b) {
    return a.size == b.size && a.doom_width() == b.doom_width();
  }
};

}  // namespace vecdoom

#pragma once

#include <cstdint>

#include "base/picture.hpp"

namespace vecdoom::wad {

struct Texel {
  uint8_t index = 0;  // into the WAD's palette
  bool opaque = false;

  friend bool operator==(Texel, Texel) = default;
};

/// A texture, flat or patch, decoded whole.
struct Image : Picture<Texel> {
  using Picture::Picture;

  // A patch's origin, in texels right of and below its top left corner.
  int left = 0;
  int top = 0;
};

}  // namespace vecdoom::wad

#pragma once

#include <string>

#include "base/picture.hpp"

namespace vecdoom::picture {

/// The bytes of an 8-bit paletted PNG file.
std::string encode_png(const IndexedPicture& picture, const Palette& palette);

/// The bytes of a 24-bit PNG file.
std::string encode_png(const RgbPicture& picture);

}  // namespace vecdoom::picture

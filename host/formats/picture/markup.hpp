#pragma once

#include <string>

#include "base/picture.hpp"

namespace vecdoom::picture {

// Pieces of SVG and HTML documents.

/// Text that stays text, between tags or in an attribute.
std::string escaped(const std::string& text);

/// "#rrggbb".
std::string hex_color(Rgb color);

/// A URL that holds the picture itself.
std::string data_url(const RgbPicture& picture);

}  // namespace vecdoom::picture

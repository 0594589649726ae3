#pragma once

#include <span>

#include "assets/art/source.hpp"
#include "assets/wad/image.hpp"
#include "formats/svg/reader.hpp"

/// A drawing as an SVG file that people edit. docs/art.md gives the rules.
namespace vecdoom::art {

/// One unit is one texel. The image lies under the lines, in a locked layer.
std::string to_svg(Name name, const LineArt& line_art, const wad::Image& image,
                   const Palette& palette);

/// The drawing that a file's elements make in place of `image`.
LineArt from_svg(Use use, std::span<const svg::Element> elements, const wad::Image& image,
                 const Palette& palette);

}  // namespace vecdoom::art

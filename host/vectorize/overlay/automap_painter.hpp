#pragma once

#include "frame/automap.hpp"
#include "vectorize/overlay/canvas.hpp"
#include "vectorize/overlay/picture_cache.hpp"

namespace vecdoom::overlay {

/// Draws the title, the marks and the lines, behind all that the canvas has covered so far.
/// `brightness` is lower behind a menu.
void draw_automap(Canvas& canvas, const ProjectedMap& map, const PictureCache& pictures,
                  float brightness);

}  // namespace vecdoom::overlay

#pragma once

#include "assets/art/tracer/accents.hpp"

namespace vecdoom::art {

/// Words in small letters, light, dark or vivid, as straight centre lines. A word is a row of thin
/// marks of one height and one colour. The strokes are not accents: a label is lit like the rest.
Accents find_lettering(const Raster& raster);

}  // namespace vecdoom::art

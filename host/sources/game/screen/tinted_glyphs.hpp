#pragma once

#include <span>

#include "sources/game/screen/patch_finder.hpp"

namespace vecdoom::game {

/// dsda-doom prints some text in other colours than the font's own, such as the name of a level on
/// the tally. A glyph is then known by its shape: where the font has one colour, so has the frame.
/// This looks among the pixels that differ from `backdrop` and that `finder` has not explained. The
/// matches may overlap.
std::vector<PatchMatch> find_tinted_glyphs(std::span<const PatchTemplate> patterns,
                                           const IndexedPicture& frame,
                                           const IndexedPicture& backdrop,
                                           const PatchFinder& finder);

}  // namespace vecdoom::game

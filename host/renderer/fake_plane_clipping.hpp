#pragma once

#include "renderer/sprite_projection.hpp"

namespace vecdoom::renderer {

/// The rows in which a thing may show, in a sector whose fake floor and ceiling are those of
/// `control`. It is cut where it passes through them, and has no rows if it is wholly beyond one.
Rows rows_between_fake_planes(const ProjectedSprite& thing, const wad::Sector& control,
                              const Frame& frame);

}  // namespace vecdoom::renderer

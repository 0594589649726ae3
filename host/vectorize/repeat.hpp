#pragma once

#include <optional>

#include "assets/art/source.hpp"

namespace vecdoom::vectorize {

/// Engines differ in how they repeat a texture whose size is not a power of two.
enum class Repeating : uint8_t { vanilla, limit_removing, boom };

/// A texture's art as the engine repeats it, if that is not simply at the art's own size. Across,
/// Doom repeats at the largest power of two that fits, but Boom repeats a see-through texture at
/// its own width. Down, a wall or sky repeats at 128 rows in vanilla Doom, and a see-through
/// texture ends at its last row.
std::optional<art::LineArt> as_repeated(const art::LineArt& art, art::Use use, Repeating rules);

}  // namespace vecdoom::vectorize

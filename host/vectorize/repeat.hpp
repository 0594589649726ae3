#pragma once

#include <optional>

#include "assets/art/source.hpp"

namespace vecdoom::vectorize {

/// A texture's art as the engine repeats it, if that is not simply at the art's own size. Across,
/// Doom repeats at the largest power of two that fits. Down, a wall or sky repeats at 128 rows
/// unless the engine is `limit_removing`, and a see-through texture ends at its last row.
std::optional<art::LineArt> as_repeated(const art::LineArt& art, art::Use use, bool limit_removing);

}  // namespace vecdoom::vectorize

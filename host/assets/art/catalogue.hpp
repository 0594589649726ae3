#pragma once

#include <optional>

#include "assets/art/cache.hpp"
#include "assets/art/source.hpp"
#include "assets/wad/map.hpp"
#include "assets/wad/resources.hpp"

namespace vecdoom::art {

/// Nothing if the game has no such art.
std::optional<wad::Image> image_of(const wad::Resources& resources, Piece piece);

/// What to do for a piece that is not in the cache.
enum class IfUncached : uint8_t { trace, give_nothing };

/// Nothing if the game has no such art.
std::optional<LineArt> traced_piece(const wad::Resources& resources, Piece piece,
                                    const Cache& cache, IfUncached if_uncached = IfUncached::trace);

/// Every texture, flat, sprite, and picture of the screens and menus, each in its likeliest use.
std::vector<Piece> all_pieces(const wad::Resources& resources);

/// What a level may show: its own textures and flats; every sprite, the first frames first; and
/// what may be the other frames of its animations and switches.
std::vector<Piece> pieces_for(const wad::Resources& resources, const wad::Map& map);

}  // namespace vecdoom::art

#pragma once

#include <optional>

#include "assets/art/cache.hpp"
#include "assets/art/source.hpp"
#include "assets/wad/map.hpp"
#include "assets/wad/resources.hpp"

namespace vecdoom::art {

/// Nothing if the game has no such art.
std::optional<wad::Image> image_of(const wad::Resources& resources, Piece piece);

/// Nothing if the game has no such art.
std::optional<LineArt> trace_piece(const wad::Resources& resources, Piece piece,
                                   const Cache& cache);

/// Every texture, flat and sprite, each in its likeliest use.
std::vector<Piece> all_pieces(const wad::Resources& resources);

/// What a level may show: its own textures and flats, the other frames of their animations and
/// switches, and then every sprite.
std::vector<Piece> pieces_for(const wad::Resources& resources, const wad::Map& map);

}  // namespace vecdoom::art

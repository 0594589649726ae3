#pragma once

#include "frame/scene.hpp"

namespace vecdoom {

/// The world `fraction` (0 to 1) of the way from one tic to the next. Camera, things that keep
/// their id, weapon, sector heights and the offsets of textures and flats glide; all else is as in
/// `to`.
///
/// What moves further than kLongestStride in one tic has teleported, and does not glide. Nothing
/// does across a change of map, or when `to` is the earlier tic.
Scene interpolate(const Scene& from, const Scene& to, double fraction);

/// Twice the fastest that Doom lets anything move along an axis, with a margin.
inline constexpr Fixed kLongestStride = Fixed::from_int(64);

}  // namespace vecdoom

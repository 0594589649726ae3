#pragma once

#include "assets/art/strokes.hpp"
#include "base/name.hpp"

namespace vecdoom::art {

/// How a piece of art is used, which decides how it is traced.
enum class Use : uint8_t { wall, grate, flat, sky, sprite };

inline constexpr size_t kUseCount = 5;

/// One piece of art: a texture, a flat or a sprite's lump, in one use.
struct Piece {
  Use use = Use::wall;
  Name name;

  friend bool operator==(Piece, Piece) = default;
};

/// Where the vectorizer gets its art.
class Source {
 public:
  virtual ~Source() = default;

  /// Null if there is no such art, or none yet. A drawing never moves or changes once returned.
  virtual const LineArt* find(Use use, Name name) = 0;
};

}  // namespace vecdoom::art

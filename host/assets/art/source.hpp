#pragma once

#include "assets/art/strokes.hpp"
#include "base/name.hpp"

namespace vecdoom::art {

/// How a piece of art is used, which decides how it is traced.
enum class Use : uint8_t { wall, grate, flat, sky, sprite, picture };

inline constexpr size_t kUseCount = 6;

/// One piece of art: a texture, a flat, or a sprite's or a picture's lump, in one use.
struct Piece {
  Use use = Use::wall;
  Name name;

  friend bool operator==(Piece, Piece) = default;
};

/// Where the vectorizer gets its art.
class Source {
 public:
  virtual ~Source() = default;

  /// Null if there is no such art. What is returned never moves or changes, but a later call may
  /// return its replacement.
  virtual const LineArt* find(Use use, Name name) = 0;

  /// Rises whenever something that find() has returned is replaced.
  virtual uint64_t revision() const { return 0; }

  /// Whether an artist's file stands in for the game's art.
  virtual bool is_overridden(Piece /*piece*/) const { return false; }
};

}  // namespace vecdoom::art

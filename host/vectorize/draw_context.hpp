#pragma once

#include "vectorize/line_clipper.hpp"
#include "vectorize/pattern.hpp"
#include "vectorize/perspective.hpp"

namespace vecdoom::vectorize {

/// What every part of the vectorizer draws from, and draws with.
struct DrawContext {
  const Visibility& visibility;
  Perspective perspective;
  Patterns& patterns;
  LineClipper& clipper;
  /// Turns pixels into the units that ranks are reckoned in: see Viewport::unit().
  float detail = 1;
};

}  // namespace vecdoom::vectorize

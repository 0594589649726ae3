#pragma once

#include "vectorize/pattern.hpp"
#include "vectorize/pen.hpp"
#include "vectorize/perspective.hpp"

namespace vecdoom::vectorize {

/// What every part of the vectorizer draws from, and draws with.
struct Easel {
  const Visibility& visibility;
  Perspective perspective;
  Patterns& patterns;
  Pen& pen;
};

}  // namespace vecdoom::vectorize

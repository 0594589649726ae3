#pragma once

#include "assets/art/tracer/image/field.hpp"

namespace vecdoom::art {

/// The centres of small round spots that recur along a row or a column. Traced as curves they
/// would be blobs; noise has spots too, but no two alike.
std::vector<TexelPoint> find_rivets(const ScalarMap& lightness);

}  // namespace vecdoom::art

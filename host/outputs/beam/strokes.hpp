#pragma once

#include "outputs/beam/path.hpp"

namespace vecdoom::beam {

/// Takes lines, each a jump and a lit move, and joins those that share an end. Where more than two
/// meet, the straightest pairs go together.
BeamPath joined_strokes(const BeamPath& lines);

}  // namespace vecdoom::beam

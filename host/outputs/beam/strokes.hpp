#pragma once

#include "outputs/beam/path.hpp"

namespace vecdoom::beam {

/// Joins lines that share an end into strokes. Each line is given as a jump and a lit move. Where
/// more than two meet, the straightest pairs go together.
BeamPath joined_strokes(const BeamPath& lines);

}  // namespace vecdoom::beam

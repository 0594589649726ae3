#pragma once

#include "assets/art/tracer/candidates.hpp"
#include "assets/art/tracer/image/line_response.hpp"

namespace vecdoom::art {

/// Marks that suggest what a surface is made of: flowing strokes for water and strata, closed cells
/// for stones and earth, and slabs and specks for what is smooth.
std::vector<Candidate> suggest_material(Use use, const Raster& raster,
                                        const LineResponse& response);

}  // namespace vecdoom::art

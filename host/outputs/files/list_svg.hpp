#pragma once

#include <string>

#include "frame/vector_list.hpp"

namespace vecdoom::files {

/// The list as an SVG document, with one group for each kind of vector.
std::string encode_svg(const VectorList& list);

}  // namespace vecdoom::files

#pragma once

#include <filesystem>

#include "base/error.hpp"
#include "frame/vector_list.hpp"

namespace vecdoom::svg {

/// Any SVG drawing as one frame: its page in proportion in the middle of a 4:3 screen, and its
/// strokes and the borders of its fills in the file's order. Throws and warns as read() does.
VectorList read_vector_list(const std::filesystem::path& file, const WarningSink& warn);

}  // namespace vecdoom::svg

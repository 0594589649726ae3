#pragma once

#include <cstdio>
#include <memory>

#include "outputs/output.hpp"

namespace vecdoom::terminal {

/// Draws in a terminal, in Braille characters of 2x4 dots. `dots` is the picture's size.
std::unique_ptr<Output> open(std::FILE* stream, Size dots);

}  // namespace vecdoom::terminal

#pragma once

#include <2geom/affine.h>

#include <optional>
#include <string_view>
#include <vector>

#include "base/color.hpp"

/// The small grammars of SVG's attributes. Each throws an Error that quotes what it cannot read.
namespace vecdoom::svg {

std::string_view trimmed(std::string_view text);

/// The trimmed parts between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Separated by commas, spaces or their signs.
std::vector<double> parse_numbers(std::string_view text);

/// In user units. A percentage is of `whole`.
double parse_length(std::string_view text, double whole);

Geom::Affine parse_transform(std::string_view text);

Rgb parse_color(std::string_view text);

}  // namespace vecdoom::svg

#pragma once

#include <optional>
#include <string_view>

#include "formats/svg/reader.hpp"

namespace vecdoom::svg {

/// A CSS colour: a name, `#` and 3, 4, 6 or 8 digits, rgb(), hsl(), light-dark(), or color() in
/// sRGB or Display P3. Nothing if it is none of these.
std::optional<Paint> parse_color(std::string_view text);

}  // namespace vecdoom::svg

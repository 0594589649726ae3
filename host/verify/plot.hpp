#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vecdoom::verify {

struct Plot {
  std::string title;      // markup
  std::string_view unit;  // of the x axis, such as "frame"
  std::vector<int> values;
  std::vector<int> limits;  // one for each value, or one for all
};

/// A <figure> that holds an SVG chart, styled by the report. A long series is drawn by its peaks.
std::string to_html(const Plot& plot);

}  // namespace vecdoom::verify

#include "formats/svg/vector_list.hpp"

#include <algorithm>

#include "formats/svg/reader.hpp"
#include "frame/list_building.hpp"

namespace vecdoom::svg {
namespace {

/// A drawing for paper is in dark ink, which would not show on a dark screen.
Rgb light_for(Paint paint) {
  constexpr int kDarkestLight = 80;
  const auto [red, green, blue] = paint.color;
  const bool is_ink = std::max({red, green, blue}) < kDarkestLight;
  return lit(is_ink ? color_of(Hue::white) : paint.color, {}, paint.opacity);
}

/// A first shape that is only a filled rectangle as wide or as high as the page.
bool is_backdrop(const Element& element, Size size) {
  const Polyline& line = element.lines.front();
  if (element.stroke || element.lines.size() != 1 || line.size() != 5) return false;
  const auto on_edge = [](float at, float extent) { return at < 0.5F || at > extent - 0.5F; };
  return std::ranges::all_of(line, [&](Point at) { return on_edge(at.x, size.width); }) ||
         std::ranges::all_of(line, [&](Point at) { return on_edge(at.y, size.height); });
}

}  // namespace

VectorList read_vector_list(const std::filesystem::path& file, const WarningSink& warn) {
  VectorList list{.subpixel_bits = VectorList::kMostSubpixelBits, .colors = Colors::rgb};
  // The page's edges fall on the outermost pixels' centres, so that a border along them shows.
  const Size page{list.size.width - 1, list.size.height - 1};
  const std::vector<Element> elements =
      read(file, page, warn, {.keeps_shape = true, .most_points = 200'000});
  for (const Element& element : elements) {
    if (&element == elements.data() && is_backdrop(element, page)) continue;
    const Rgb color = light_for(element.stroke ? *element.stroke : element.fill.value());
    for (const Polyline& line : element.lines) {
      for (size_t i = 1; i < line.size(); ++i) {
        add_clipped(list, {line[i - 1].x, line[i - 1].y}, {line[i].x, line[i].y},
                    {.color = nearest_shade(color), .rgb = color});
      }
    }
  }
  if (list.vectors.empty()) warn(fmt::format("{}: it has no lines on its page", file.string()));
  return list;
}

}  // namespace vecdoom::svg

#include "outputs/files/list_svg.hpp"

#include <fmt/format.h>

#include "formats/picture/markup.hpp"

namespace vecdoom::files {

std::string encode_svg(const VectorList& list) {
  const Palette palette = display_palette(list.tint);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="-0.5 -0.5 {0} {1}" stroke-linecap="round">
<rect x="-0.5" y="-0.5" width="{0}" height="{1}"/>
)",
      list.size.width, list.size.height);

  // In SVG the later line shows, so priority runs backward.
  for (auto vector = list.vectors.rbegin(); vector != list.vectors.rend();) {
    const VectorKind kind = vector->kind;
    svg += fmt::format("<g class=\"{}\">\n", kVectorKindNames[static_cast<size_t>(kind)]);
    for (; vector != list.vectors.rend() && vector->kind == kind; ++vector) {
      const ScreenPoint from = list.from(*vector);
      const ScreenPoint to = list.to(*vector);
      svg += fmt::format("<path d=\"M{} {}L{} {}\" stroke=\"{}\"/>\n", from.x, from.y, to.x, to.y,
                         picture::hex_color(list.color_of(*vector, palette)));
    }
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace vecdoom::files

#include "formats/svg/view_box.hpp"

#include <2geom/transforms.h>

#include "formats/svg/values.hpp"
#include "frame/screen_point.hpp"

namespace vecdoom::svg {

std::optional<Geom::Rect> parse_view_box(std::string_view text) {
  const std::vector<double> box = parse_numbers(text);
  if (box.empty()) return std::nullopt;
  if (box.size() != 4 || box[2] <= 0 || box[3] <= 0) fail("it has no area");
  return Geom::Rect::from_xywh(box[0], box[1], box[2], box[3]);
}

Geom::Affine view_box_transform(const Geom::Rect& box, const Geom::Rect& viewport,
                                std::string_view aspect) {
  const auto says = [&](std::string_view word) { return aspect.find(word) != aspect.npos; };
  Geom::Scale scale(viewport.width() / box.width(), viewport.height() / box.height());
  if (!says("none"))
    scale =
        Geom::Scale(says("slice") ? std::max(scale[0], scale[1]) : std::min(scale[0], scale[1]));
  const Geom::Scale alignment(0.5 * (1 - says("xMin") + says("xMax")),
                              0.5 * (1 - says("YMin") + says("YMax")));
  const Geom::Point spare = viewport.dimensions() - box.dimensions() * scale;
  return Geom::Translate(-box.min()) * scale * Geom::Translate(viewport.min() + spare * alignment);
}

std::vector<Polyline> clipped(const std::vector<Polyline>& lines, const ClipRect& clip) {
  const Geom::Affine from_page = clip.to_page.inverse();
  Geom::Rect loose = clip.rect;  // A line along the very edge must not be lost to rounding.
  loose.expandBy(1e-4 * loose.maxExtent());

  const auto part_within = [&](const Geom::Rect& rect, Point from, Point to) {
    const Geom::Point start = Geom::Point(from.x, from.y) * from_page;
    const Geom::Point run = Geom::Point(to.x, to.y) * from_page - start;
    Interval part;
    for (const Geom::Dim2 axis : {Geom::X, Geom::Y})
      part.keep(start[axis], run[axis], rect[axis].min(), rect[axis].max());
    return part;
  };

  std::vector<Polyline> runs;
  for (const Polyline& line : lines) {
    bool is_open = false;
    for (size_t i = 1; i < line.size(); ++i) {
      const Point from = line[i - 1];
      const Point to = line[i];
      Interval part = part_within(loose, from, to);
      if (part.from > 0 || part.to < 1) part = part_within(clip.rect, from, to);
      const auto at = [&](float t) {
        return Point{std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)};
      };
      if (part.from < part.to) {
        if (!is_open) runs.push_back({at(part.from)});
        runs.back().push_back(at(part.to));
      }
      is_open = part.from < part.to && part.to == 1;
    }
  }
  return runs;
}

}  // namespace vecdoom::svg

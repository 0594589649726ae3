#include "formats/svg/shapes.hpp"

#include <2geom/path-sink.h>
#include <2geom/svg-path-parser.h>

#include <utility>

#include "formats/svg/values.hpp"

namespace vecdoom::svg {
namespace {

std::string rectangle_data(Geom::Point corner, Geom::Point size, Geom::Point rounding) {
  if (size.x() <= 0 || size.y() <= 0) return {};
  if (rounding.x() <= 0 && rounding.y() <= 0) {
    return fmt::format("M{},{}h{}v{}h{}z", corner.x(), corner.y(), size.x(), size.y(), -size.x());
  }
  const double rx = std::min(rounding.x() > 0 ? rounding.x() : rounding.y(), size.x() / 2);
  const double ry = std::min(rounding.y() > 0 ? rounding.y() : rounding.x(), size.y() / 2);
  return fmt::format("M{0},{1}h{2}{4} {5},{6}v{3}{4} -{5},{6}h-{2}{4} -{5},-{6}v-{3}{4} {5},-{6}z",
                     corner.x() + rx, corner.y(), size.x() - 2 * rx, size.y() - 2 * ry,
                     fmt::format("a{},{} 0 0 1", rx, ry), rx, ry);
}

std::string ellipse_data(Geom::Point centre, Geom::Point radii) {
  return rectangle_data(centre - radii, 2 * radii, radii);
}

void append(Polyline& line, Geom::Point at) {
  if (!(Geom::L2(at) < 1e6)) fail("it lies far off the page");
  const Point point{static_cast<float>(at.x()), static_cast<float>(at.y())};
  if (line.empty() || line.back() != point) line.push_back(point);
}

/// Halves a stretch of a curve until a chord can stand for it. Each chord costs a vector.
void append_curve(Polyline& line, const Geom::Curve& curve, const Geom::Affine& transform,
                  double from, double to, WorkLimit& work) {
  constexpr double kTolerance = 0.2;
  constexpr double kShortestStretch = 1.0 / 64;
  const auto at = [&](double part) { return curve.pointAt(std::lerp(from, to, part)) * transform; };
  const Geom::LineSegment chord(at(0), at(1));
  const auto strays = [&](double part) {
    return Geom::distance(at(part), chord.pointAt(chord.nearestTime(at(part)))) > kTolerance;
  };
  if (to - from > kShortestStretch && (strays(0.25) || strays(0.5) || strays(0.75))) {
    append_curve(line, curve, transform, from, (from + to) / 2, work);
    append_curve(line, curve, transform, (from + to) / 2, to, work);
  } else {
    work.spend(WorkLimit::kChord);
    append(line, to == 1 ? curve.finalPoint() * transform : at(1));
  }
}

/// Tells how much it has built so far.
class CountingBuilder final : public Geom::PathBuilder {
 public:
  size_t segments() {
    for (; paths_ < peek().size(); ++paths_) in_paths_ += peek()[paths_].size_open() + 2;
    return in_paths_ + _path.size_open();
  }

 private:
  size_t paths_ = 0;     // the finished ones that have been counted
  size_t in_paths_ = 0;  // their segments, and two for each path itself
};

/// Piece by piece, so that data without end is refused before it has filled the memory.
Geom::PathVector parse_path(std::string_view data, WorkLimit& work) {
  constexpr size_t kPiece = 4096;
  CountingBuilder builder;
  Geom::SVGPathParser parser(builder);
  size_t counted = 0;
  for (; !data.empty(); data.remove_prefix(std::min(kPiece, data.size()))) {
    const std::string piece(data.substr(0, kPiece));
    parser.feed(piece);
    if (data.size() <= kPiece) parser.finish();
    const size_t segments = std::max(builder.segments(), counted);
    work.spend((segments - std::exchange(counted, segments)) * WorkLimit::kSegment +
               piece.size() * WorkLimit::kByte);
  }
  return builder.peek();
}

}  // namespace

double length_of(pugi::xml_node node, const char* attribute, double whole) {
  return parse_length(node.attribute(attribute).as_string("0"), whole);
}

std::optional<std::string> path_data_of(pugi::xml_node node, Geom::Point viewport) {
  const auto pair = [&](const char* x, const char* y) {
    return Geom::Point(length_of(node, x, viewport.x()), length_of(node, y, viewport.y()));
  };
  const std::string_view tag = node.name();
  if (tag == "path") return node.attribute("d").value();
  if (tag == "polyline") return fmt::format("M{}", node.attribute("points").value());
  if (tag == "polygon") return fmt::format("M{}z", node.attribute("points").value());
  if (tag == "rect")
    return rectangle_data(pair("x", "y"), pair("width", "height"), pair("rx", "ry"));
  if (tag == "circle") return ellipse_data(pair("cx", "cy"), pair("r", "r"));
  if (tag == "ellipse") return ellipse_data(pair("cx", "cy"), pair("rx", "ry"));
  if (tag != "line") return std::nullopt;
  const Geom::Point from = pair("x1", "y1");
  const Geom::Point to = pair("x2", "y2");
  return fmt::format("M{},{} {},{}", from.x(), from.y(), to.x(), to.y());
}

std::vector<Polyline> flatten(const std::string& path_data, const Geom::Affine& transform,
                              WorkLimit& work) {
  if (trimmed(path_data).empty()) return {};
  std::vector<Polyline> lines;
  try {
    for (const Geom::Path& path : parse_path(path_data, work)) {
      Polyline line;
      append(line, path.initialPoint() * transform);
      for (const Geom::Curve& curve : path) append_curve(line, curve, transform, 0, 1, work);
      if (line.size() > 1) lines.push_back(std::move(line));
    }
  } catch (const Geom::SVGPathParseError&) {
    fail("its path data is damaged");
  } catch (const Geom::Exception&) {
    fail("its path is too large or too small to follow");
  }
  return lines;
}

}  // namespace vecdoom::svg

#include "assets/art/overrides/svg_form.hpp"

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/finalize.hpp"
#include "assets/art/tracer/geometry/outline.hpp"
#include "assets/art/tracer/trace.hpp"
#include "formats/picture/markup.hpp"

namespace vecdoom::art {
namespace {

constexpr Rgb kPageColor{64, 64, 80};

/// The label of the layer for each StrokeRole, and the weight of a line in it that gives none.
struct RoleLayer {
  std::string_view label;
  float weight;
};
constexpr std::array<RoleLayer, 3> kRoleLayers = {{{"Glow", 2.2F}, {"Lines", 1}, {"Shading", 2}}};

RgbPicture on_page(const wad::Image& image, const Palette& palette) {
  RgbPicture picture(image.size);
  std::ranges::transform(image.pixels, picture.pixels.begin(), [&](wad::Texel texel) {
    return texel.opaque ? palette[texel.index] : kPageColor;
  });
  return picture;
}

std::string data_of(const Path& path) {
  const bool closed = path.front() == path.back();
  std::string data = "M";
  for (const TexelPoint point : std::span(path).first(path.size() - closed))
    data += fmt::format(" {},{}", double{point.u}, double{point.v});
  return closed ? data + " Z" : data;
}

std::string layer(std::string_view label, std::string_view attributes, std::string_view content) {
  return fmt::format("<g inkscape:groupmode=\"layer\" inkscape:label=\"{}\" {}>\n{}</g>\n", label,
                     attributes, content);
}

std::string stroke_layer(const LineArt& line_art, StrokeRole role) {
  std::string paths;
  for (const Stroke& stroke : line_art.strokes) {
    if (role_of(stroke) != role) continue;
    paths += fmt::format(R"(  <path d="{}" style="stroke:{};stroke-opacity:{}" data-weight="{}"/>)"
                         "\n",
                         data_of(stroke.points), picture::hex_color(stroke.color),
                         stroke.brightness, stroke.weight);
  }
  return layer(kRoleLayers[static_cast<size_t>(role)].label,
               R"(style="fill:none;stroke-width:0.4;stroke-linecap:round")", paths);
}

std::string body_layer(const LineArt& line_art) {
  if (line_art.outlines.empty()) return {};
  std::string data;
  for (const Outline& outline : line_art.outlines) data += data_of(path_of(outline)) + ' ';
  return layer("Body", R"(style="fill:#000000;fill-opacity:0.6;fill-rule:evenodd")",
               fmt::format("  <path d=\"{}\"/>\n", data));
}

Path path_from(const svg::Polyline& line) {
  Path path;
  for (const svg::Point point : line) path.push_back({point.x, point.y});
  return path;
}

/// An open path is filled as if it were closed.
std::vector<Path> loops_of(const svg::Element& element) {
  std::vector<Path> loops;
  for (const svg::Polyline& line : element.lines) {
    Path loop = path_from(line);
    if (loop.front() != loop.back()) loop.push_back(loop.front());
    loops.push_back(std::move(loop));
  }
  return loops;
}

svg::Paint paint_of(const svg::Element& element) {
  return element.stroke ? *element.stroke : element.fill.value();
}

/// Black cannot be shown, so it asks for the colours of the original.
bool is_black(svg::Paint paint) {
  return peak_of(paint.color) < 32;
}

bool is_background(const svg::Element& element, Size size) {
  const Path path = path_from(element.lines.front());
  const auto is_past_a_corner = [&](TexelPoint at) {
    constexpr float kSlack = 0.1F;
    return (at.u < kSlack || at.u > size.width - kSlack) &&
           (at.v < kSlack || at.v > size.height - kSlack);
  };
  return !element.stroke && element.lines.size() == 1 && path.size() == 5 &&
         std::ranges::all_of(path, is_past_a_corner);
}

bool holds(const OpaqueColumns& shape, svg::Point point) {
  const Cell cell = cell_of({point.x, point.y});
  return cell.x >= 0 && cell.x < std::ssize(shape) &&
         std::ranges::any_of(shape[cell.x], [&](OpaqueRun run) {
           return cell.y >= run.top && cell.y < run.bottom;
         });
}

/// What makes up a sprite's silhouette.
struct Body {
  std::vector<Outline> outlines;
  std::vector<svg::Paint> paints;  // one for each outline
  OpaqueColumns shape;
};

/// Takes the filled elements, or the closed ones if none is filled, but not those that lie within
/// the earlier ones, such as an eye.
Body take_body(std::vector<svg::Element>& elements, Size size) {
  const auto is_filled = [](const svg::Element& element) { return element.fill.has_value(); };
  const bool has_fills = std::ranges::any_of(elements, is_filled);
  Body body{.shape = OpaqueColumns(size.width)};
  std::erase_if(elements, [&](const svg::Element& element) {
    const svg::Polyline& line = element.lines.front();
    if (has_fills ? !is_filled(element) : line.front() != line.back()) return false;
    if (std::ranges::all_of(line, [&](svg::Point at) { return holds(body.shape, at); }))
      return false;
    const std::vector<Path> loops = loops_of(element);
    for (const Path& loop : loops) body.outlines.push_back(outline_of(loop));
    body.paints.resize(body.outlines.size(), paint_of(element));
    const OpaqueColumns part = shape_of(loops, size);
    for (size_t x = 0; x < part.size(); ++x)
      body.shape[x].insert(body.shape[x].end(), part[x].begin(), part[x].end());
    return true;
  });
  return body;
}

void add_lines(LineArt& line_art, const svg::Element& element, const Raster& raster, Rgb grey) {
  const svg::Paint paint = paint_of(element);
  StrokeRole role = StrokeRole::line;
  for (const StrokeRole other : {StrokeRole::shading, StrokeRole::accent}) {
    if (std::ranges::count(element.labels, kRoleLayers[static_cast<size_t>(other)].label) > 0)
      role = other;
  }
  const float weight = element.weight.value_or(kRoleLayers[static_cast<size_t>(role)].weight);
  const auto color_of_path = [&](Path path) {
    if (!is_black(paint)) return at_full_brightness(paint.color);
    for (TexelPoint& at : path) at = at * (float(raster.grid.size.width) / line_art.size.width);
    return line_color(color_along(raster, path), grey);
  };
  for (const svg::Polyline& line : element.lines) {
    const Path path = path_from(line);
    line_art.strokes.push_back(
        {.points = path,
         .color = color_of_path(path),
         .brightness = paint.opacity * (is_black(paint) ? 1 : peak_of(paint.color) / 255.0F),
         .weight = std::clamp(weight, 0.1F, 8.0F),
         .accent = role == StrokeRole::accent,
         .shading = role == StrokeRole::shading});
  }
}

}  // namespace

std::string to_svg(Name name, const LineArt& line_art, const wad::Image& image,
                   const Palette& palette) {
  const std::string original =
      fmt::format(R"(  <image width="{}" height="{}" style="image-rendering:optimizeSpeed" )"
                  "xlink:href=\"{}\"/>\n",
                  image.size.width, image.size.height, picture::data_url(on_page(image, palette)));
  return fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
     xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
     xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
     width="{0}" height="{1}" viewBox="0 0 {0} {1}" style="background:{2}">
<title>{3}</title>
<sodipodi:namedview pagecolor="{2}" inkscape:deskcolor="#202028"/>
{4}{5}{6}{7}{8}</svg>
)",
      line_art.size.width, line_art.size.height, picture::hex_color(kPageColor),
      picture::escaped(name.printable()),
      layer(svg::kGuideLabel, R"(sodipodi:insensitive="true" style="opacity:0.6")", original),
      body_layer(line_art), stroke_layer(line_art, StrokeRole::shading),
      stroke_layer(line_art, StrokeRole::line), stroke_layer(line_art, StrokeRole::accent));
}

LineArt from_svg(Use use, std::span<const svg::Element> elements, const wad::Image& image,
                 const Palette& palette) {
  const Raster raster = raster_for(use, image, palette);
  const Rgb grey = use == Use::sprite || use == Use::picture ? kWhite : kSteel;
  LineArt line_art{.size = image.size,
                   .color = line_color(overall_color(raster), grey),
                   .lightness = mean_brightness(raster)};

  std::vector<svg::Element> lines(elements.begin(), elements.end());
  std::erase_if(lines, [&](const svg::Element& line) { return is_background(line, image.size); });
  Body body = use == Use::sprite ? take_body(lines, image.size) : Body{};
  line_art.outlines = std::move(body.outlines);
  for (const svg::Element& element : lines) add_lines(line_art, element, raster, grey);
  finalize(line_art, use);
  line_art.shape = std::move(body.shape);

  color_outlines(line_art, raster);
  for (size_t i = 0; i < body.paints.size(); ++i) {
    if (is_black(body.paints[i])) continue;
    for (OutlinePoint& point : line_art.outlines[i])
      point.color = at_full_brightness(body.paints[i].color);
  }
  // Which parts of a grate are solid is the game's affair, not the artist's.
  if (use == Use::grate) line_art.shape = trace(use, image, palette).shape;
  return line_art;
}

}  // namespace vecdoom::art

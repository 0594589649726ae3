#include "vectorize/overlay/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace vecdoom::overlay {
namespace {

/// The game's pixels are this much taller than wide, on the 4:3 screen that it was drawn for.
constexpr float kPixelAspect = 1.2F;

/// Lower letters than this many pixels clog when their lines are doubled.
constexpr float kLowestBoldLetter = 12;

int pixel_at(float position, int extent) {
  return static_cast<int>(std::clamp(position, 0.0F, extent - 1.0F));
}

}  // namespace

Canvas::Canvas(OverlayLines& overlay_lines, Viewport viewport)
    : lines_(overlay_lines),
      viewport_(viewport),
      scale_{std::min<float>(viewport.doom_width(), viewport.size.width) / kDoomSize.width,
             float(viewport.size.height) / kDoomSize.height} {}

void Canvas::anchor(font::Align side) {
  left_ = (viewport_.size.width - scale_.x * kDoomSize.width) * static_cast<int>(side) / 2;
}

void Canvas::set_rank(float rank, Parting parting, float least_cutoff) {
  rank_ = rank;
  rank_step_ =
      parting == Parting::whole ? 0 : (rank::kBestDecoration - 1) / OverlayLines::kMostLines;
  least_cutoff_ = least_cutoff;
  part_ = 0;
}

void Canvas::start(HudPart part) {
  set_rank(part.rank);
  part_ = part.number;
}

void Canvas::rank_last_as_bold() {
  LineStyle& style = lines_.lines.back().style;
  style.rank = std::min(rank_of_bold_, style.rank);
  style.owner = 0;
}

void Canvas::add(ScreenPoint from, ScreenPoint to, LineStyle style) {
  style.owner = part_;
  style.rank = rank_;
  style.least_cutoff = least_cutoff_;
  rank_ -= rank_step_;
  lines_.lines.push_back({from, to, style});
}

void Canvas::line(Point from, Point to, const LineStyle& style) {
  const Point step = to - from;
  Interval part;
  part.keep(from.x, step.x, 0, kDoomSize.width);
  part.keep(from.y, step.y, 0, kDoomSize.height);
  if (part.empty()) return;
  const auto at = [&](float t) {
    const Point pixels = to_pixels(t < 1 ? from + step * t : to);
    return ScreenPoint{pixels.x - 0.5F, pixels.y - 0.5F};
  };
  add(at(part.from), at(part.to), style);
}

void Canvas::line(Point from, Point to, uint8_t color, Need need) {
  const size_t before = lines_.lines.size();
  line(from, to, vecdoom::style_of(color));
  if (need == Need::bold && lines_.lines.size() > before) rank_last_as_bold();
}

void Canvas::line_behind(Point from, Point to, const LineStyle& style, size_t first_cover) {
  const Point step = to - from;
  const Point start = to_pixels(from);
  for (size_t i = first_cover; i < lines_.hidden.size(); ++i) {
    const Box& cover = lines_.hidden[i];
    Interval part;
    part.keep(start.x, step.x * scale_.x, cover.left, cover.right + 1);
    part.keep(start.y, step.y * scale_.y, cover.top, cover.bottom + 1);
    if (part.from >= part.to) continue;
    if (part.from > 0) line_behind(from, from + step * part.from, style, i + 1);
    if (part.to < 1) line_behind(from + step * part.to, to, style, i + 1);
    return;
  }
  line(from, to, style);
}

void Canvas::pixel_line_behind(ScreenPoint from, ScreenPoint to, const LineStyle& style,
                               size_t first_cover) {
  for (size_t i = first_cover; i < lines_.hidden.size(); ++i) {
    const Box& cover = lines_.hidden[i];
    Interval part;
    part.keep(from.x, to.x - from.x, cover.left - 0.5F, cover.right + 0.5F);
    part.keep(from.y, to.y - from.y, cover.top - 0.5F, cover.bottom + 0.5F);
    if (part.from >= part.to) continue;
    if (part.from > 0) pixel_line_behind(from, between(from, to, part.from), style, i + 1);
    if (part.to < 1) pixel_line_behind(between(from, to, part.to), to, style, i + 1);
    return;
  }
  add(from, to, style);
}

void Canvas::picture(const art::LineArt& line_art, Point corner, float brightness) {
  const auto draw = [&](art::TexelPoint from, art::TexelPoint to, Rgb color, float own) {
    line_behind(corner + Point{from.u, from.v}, corner + Point{to.u, to.v},
                {.color = color, .brightness = own * brightness});
  };
  for (const art::Outline& outline : line_art.outlines) {
    for (size_t i = 0; i < outline.size(); ++i)
      draw(outline[i].at, outline[(i + 1) % outline.size()].at, outline[i].color, 0.8F);
  }
  for (const art::Stroke& stroke : line_art.strokes) {
    for (size_t i = 1; i < stroke.points.size(); ++i)
      draw(stroke.points[i - 1], stroke.points[i], stroke.color, stroke.brightness);
  }
}

void Canvas::loop(Point origin, std::initializer_list<Point> corners, uint8_t color) {
  Point previous = *std::rbegin(corners);
  for (const Point corner : corners) {
    line(origin + previous, origin + corner, color);
    previous = corner;
  }
}

void Canvas::box(Point top_left, Point bottom_right, uint8_t color) {
  loop({}, {{bottom_right.x, top_left.y}, bottom_right, {top_left.x, bottom_right.y}, top_left},
       color);
}

font::Style Canvas::style_of(const Lettering& lettering) const {
  const float height = lettering.height * scale_.y;
  return {.height = height,
          .color = lettering.color,
          .align = lettering.align,
          .stretch = lettering.stretch * kPixelAspect * scale_.x / scale_.y,
          .weight = lettering.bold && height >= kLowestBoldLetter ? 2 : 1,
          .line_width = static_cast<int>(viewport_.unit())};
}

void Canvas::text(std::string_view text, Point top, const Lettering& lettering) {
  const Point at = to_pixels(top);
  letters_.clear();
  const font::Style style = style_of(lettering);
  font::write(letters_, viewport_.size, text, at.x, at.y, style);
  for (size_t i = 0; i < letters_.size(); ++i) {
    const Vector& line = letters_[i];
    add({float(line.x0), float(line.y0)}, {float(line.x1), float(line.y1)},
        vecdoom::style_of(line.color));
    if (i % style.weight != 0) rank_last_as_bold();
  }
}

float Canvas::width_of(std::string_view text, const Lettering& lettering) const {
  return font::width(text, style_of(lettering)) / scale_.x;
}

void Canvas::cover(Point top_left, Point bottom_right) {
  const Point from = to_pixels(top_left);
  const Point to = to_pixels(bottom_right);
  const auto [width, height] = viewport_.size;
  lines_.hidden.push_back({pixel_at(from.x, width), pixel_at(from.y, height), pixel_at(to.x, width),
                           pixel_at(to.y, height)});
}

}  // namespace vecdoom::overlay

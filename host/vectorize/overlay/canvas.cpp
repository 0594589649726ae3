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

void Canvas::set_rank(float rank, bool together) {
  rank_ = rank;
  // The HUD gives up the second pass of its bold letters early, and a menu after its backdrop.
  rank_of_bold_ = together ? 3 : rank::kOverlay;
  rank_step_ = together ? 0 : (rank::kBestDecoration - 1) / OverlayLines::kMostLines;
}

void Canvas::add(ScreenPoint from, ScreenPoint to, LineStyle style) {
  style.rank = rank_;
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
    if (i % style.weight != 0) lines_.lines.back().style.rank = rank_of_bold_;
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

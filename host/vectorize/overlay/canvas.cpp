#include "vectorize/overlay/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace vecdoom::overlay {
namespace {

/// The game's pixels are this much taller than wide, on the 4:3 screen that it was drawn for.
constexpr float kPixelAspect = 1.2F;

/// Lower letters than this many pixels clog when their lines are doubled.
constexpr float kLowestBoldLetter = 12;

int16_t pixel_at(float position, int extent) {
  return static_cast<int16_t>(std::clamp(position, 0.0F, extent - 1.0F));
}

/// Narrows [enter, leave] to where start + t * step lies between 0 and `extent`.
void clip_axis(float start, float step, float extent, float& enter, float& leave) {
  if (step == 0) {
    if (start < 0 || start > extent) leave = -1;
    return;
  }
  const float at_zero = -start / step;
  const float at_extent = (extent - start) / step;
  enter = std::max(enter, std::min(at_zero, at_extent));
  leave = std::min(leave, std::max(at_zero, at_extent));
}

}  // namespace

Canvas::Canvas(OverlayLines& overlay_lines, Size size)
    : lines_(overlay_lines),
      size_(size),
      scale_{float(size.width) / kDoomSize.width, float(size.height) / kDoomSize.height} {}

void Canvas::line(Point from, Point to, uint8_t color) {
  const Point step = to - from;
  float enter = 0;
  float leave = 1;
  clip_axis(from.x, step.x, kDoomSize.width, enter, leave);
  clip_axis(from.y, step.y, kDoomSize.height, enter, leave);
  if (enter > leave) return;
  if (leave < 1) to = from + step * leave;
  from = from + step * enter;
  lines_.vectors.push_back(
      {pixel_at(from.x * scale_.x, size_.width), pixel_at(from.y * scale_.y, size_.height),
       pixel_at(to.x * scale_.x, size_.width), pixel_at(to.y * scale_.y, size_.height), color});
}

void Canvas::line_behind(Point from, Point to, uint8_t color, size_t first_cover) {
  const Point step = to - from;
  for (size_t i = first_cover; i < lines_.hidden.size(); ++i) {
    const Box& cover = lines_.hidden[i];
    float enter = 0;
    float leave = 1;
    clip_axis(from.x * scale_.x - cover.left, step.x * scale_.x, cover.right + 1 - cover.left,
              enter, leave);
    clip_axis(from.y * scale_.y - cover.top, step.y * scale_.y, cover.bottom + 1 - cover.top, enter,
              leave);
    if (enter >= leave) continue;
    if (enter > 0) line_behind(from, from + step * enter, color, i + 1);
    if (leave < 1) line_behind(from + step * leave, to, color, i + 1);
    return;
  }
  line(from, to, color);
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
          .weight = lettering.bold && height >= kLowestBoldLetter ? 2 : 1};
}

void Canvas::text(std::string_view text, Point top, const Lettering& lettering) {
  font::write(lines_.vectors, size_, text, top.x * scale_.x, top.y * scale_.y, style_of(lettering));
}

float Canvas::width_of(std::string_view text, const Lettering& lettering) const {
  return font::width(text, style_of(lettering)) / scale_.x;
}

void Canvas::cover(Point top_left, Point bottom_right) {
  lines_.hidden.push_back({pixel_at(top_left.x * scale_.x, size_.width),
                           pixel_at(top_left.y * scale_.y, size_.height),
                           pixel_at(bottom_right.x * scale_.x, size_.width),
                           pixel_at(bottom_right.y * scale_.y, size_.height)});
}

}  // namespace vecdoom::overlay

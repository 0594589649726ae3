#pragma once

#include <initializer_list>
#include <string_view>

#include "assets/font/font.hpp"
#include "vectorize/overlay/overlay_lines.hpp"

namespace vecdoom::overlay {

/// A place on the game's 320x200 screen. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
struct Point {
  float x = 0;
  float y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

struct Lettering {
  float height = 5;  // in the game's pixels
  uint8_t color = 0;
  font::Align align = font::Align::left;
  bool bold = false;
  float stretch = 1;
};

/// Draws on a OverlayLines of any size, in the game's coordinates. What leaves the screen is cut
/// off.
class Canvas {
 public:
  Canvas(OverlayLines& overlay_lines, Viewport viewport);

  /// On a screen wider than 4:3, puts the game's own at its left, in its middle or at its right.
  void anchor(font::Align side);

  /// The rank of the next line. Each line after it ranks a little lower, unless they are `together`
  /// and so stay or go as one.
  void set_rank(float rank, bool together = false);

  bool is_full() const { return lines_.lines.size() >= OverlayLines::kMostLines; }

  void line(Point from, Point to, const LineStyle& style);
  void line(Point from, Point to, uint8_t color) { line(from, to, vecdoom::style_of(color)); }

  /// Draws the parts of a line that no cover hides.
  void line_behind(Point from, Point to, const LineStyle& style, size_t first_cover = 0);

  /// Joins `corners`, which are measured from `origin`, in a closed loop.
  void loop(Point origin, std::initializer_list<Point> corners, uint8_t color);
  void box(Point top_left, Point bottom_right, uint8_t color);

  void text(std::string_view text, Point top, const Lettering& lettering);
  float width_of(std::string_view text, const Lettering& lettering) const;

  /// Hides the view below, and later lines that are drawn behind.
  void cover(Point top_left, Point bottom_right);

 private:
  font::Style style_of(const Lettering& lettering) const;

  /// In pixels from the screen's top left corner.
  Point to_pixels(Point point) const { return {left_ + point.x * scale_.x, point.y * scale_.y}; }
  void add(ScreenPoint from, ScreenPoint to, LineStyle style);

  OverlayLines& lines_;
  Viewport viewport_;
  Point scale_;
  float left_ = 0;
  float rank_ = rank::kOverlay + rank::kBestDecoration;
  float rank_of_bold_ = rank::kOverlay;
  float rank_step_ = 0;
  std::vector<Vector> letters_;
};

}  // namespace vecdoom::overlay

#pragma once

#include <initializer_list>
#include <string_view>

#include "assets/art/strokes.hpp"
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

/// The height of a menu's words, in the game's pixels.
inline constexpr float kWordHeight = 8.75F;

/// How the lines of one rank leave the picture as a budget shrinks.
enum class Parting : uint8_t { whole, from_the_end };

/// Whether a line is needed to read the letters, or only makes them bolder.
enum class Need : uint8_t { plain, bold };

/// A part of the HUD that stays or goes whole. Its number is its lines' owner: see LineStyle.
struct HudPart {
  uint32_t number = 0;
  float rank = 0;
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

  /// For the lines that follow. With a `least_cutoff` they stand in for those of that rank.
  void set_rank(float rank, Parting parting = Parting::whole, float least_cutoff = 0);
  void start(HudPart part);
  void set_rank_of_bold(float rank) { rank_of_bold_ = rank; }

  bool is_full() const { return lines_.lines.size() >= OverlayLines::kMostLines; }

  void line(Point from, Point to, const LineStyle& style);
  void line(Point from, Point to, uint8_t color, Need need = Need::plain);

  /// Draws the parts of a line that no cover hides.
  void line_behind(Point from, Point to, const LineStyle& style, size_t first_cover = 0);

  /// The same in the viewport's own pixels, and over all of its width. The ends must be on it.
  void pixel_line_behind(ScreenPoint from, ScreenPoint to, const LineStyle& style,
                         size_t first_cover = 0);

  Size size() const { return viewport_.size; }
  Point from_pixels(ScreenPoint at) const { return {(at.x - left_) / scale_.x, at.y / scale_.y}; }

  /// Draws what no cover hides of a picture whose top left is at `corner`.
  void picture(const art::LineArt& line_art, Point corner, float brightness);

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
  void rank_last_as_bold();

  OverlayLines& lines_;
  Viewport viewport_;
  Point scale_;
  float left_ = 0;
  float rank_ = rank::kOverlay + rank::kBestDecoration;
  float least_cutoff_ = 0;
  uint32_t part_ = 0;
  float rank_of_bold_ = 3;  // the HUD gives it up early
  float rank_step_ = 0;
  std::vector<Vector> letters_;
};

}  // namespace vecdoom::overlay

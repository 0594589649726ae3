#pragma once

#include <doctest/doctest.h>

#include "assets/art/tracer/geometry/path.hpp"
#include "frame/palette.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::test {

/// Colours of small_game()'s palette.
namespace ink {
inline constexpr uint8_t kBlack = 0;
inline constexpr uint8_t kDarkGrey = 0b010'010'01;
inline constexpr uint8_t kGrey = 0b101'101'10;
inline constexpr uint8_t kRed = 0b111'000'00;
inline constexpr uint8_t kGreen = 0b000'111'00;
}  // namespace ink

inline const Palette& small_palette() {
  static const LoadedGame game({small_game()});
  return game.resources.palette();
}

inline void paint(wad::Image& image, int left, int top, Size size, uint8_t color) {
  for (int y = top; y < top + size.height; ++y) {
    for (int x = left; x < left + size.width; ++x) image.at(x, y) = {color, true};
  }
}

/// Courses 16 texels high, with mortar in rows 5, 21, 37 and 53.
inline wad::Image brick_wall() {
  wad::Image image({64, 64}, {ink::kGrey, true});
  for (int course = 0; course < 4; ++course) {
    paint(image, 0, 5 + 16 * course, {64, 1}, ink::kBlack);
    if (course < 3) paint(image, 10 + 32 * (course % 2), 5 + 16 * course, {1, 16}, ink::kBlack);
  }
  return image;
}

/// A red ring about (20, 20), from radius 8 to 18.
inline wad::Image red_ring() {
  wad::Image image({40, 40});
  for (int y = 0; y < 40; ++y) {
    for (int x = 0; x < 40; ++x) {
      const float radius = std::hypot(x - 19.5F, y - 19.5F);
      image.at(x, y) = {ink::kRed, radius > 8 && radius < 18};
    }
  }
  return image;
}

/// From a point to the nearest of the strokes.
inline float distance_to(const std::vector<art::Stroke>& strokes, art::TexelPoint point) {
  float least = INFINITY;
  for (const art::Stroke& stroke : strokes) {
    for (size_t i = 1; i < stroke.points.size(); ++i) {
      least = std::min(
          least, norm(point - nearest_on_segment(point, stroke.points[i - 1], stroke.points[i])));
    }
  }
  return least;
}

inline bool hides(const art::LineArt& drawing, int x, int y) {
  return std::ranges::any_of(drawing.shape.at(x),
                             [&](art::OpaqueRun run) { return y >= run.top && y < run.bottom; });
}

inline void check_well_formed(const art::LineArt& drawing, Size size) {
  CHECK(drawing.size == size);
  CHECK((drawing.shape.empty() || std::ssize(drawing.shape) == size.width));
  CHECK(std::ranges::all_of(drawing.strokes, [&](const art::Stroke& stroke) {
    const art::TexelPoint centre = art::bounds_of(stroke.points).centre();
    return stroke.points.size() >= 2 && stroke.gap > 0 && stroke.weight > 0 &&
           stroke.brightness > 0 && stroke.brightness <= 1 && centre.u > -1 && centre.v > -1 &&
           centre.u < size.width + 1 && centre.v < size.height + 1;
  }));
}

}  // namespace vecdoom::test

#include "assets/art/tracer/trace.hpp"

#include <doctest/doctest.h>

#include <numbers>

#include "art/images.hpp"
#include "assets/art/tracer/caption.hpp"
#include "assets/art/tracer/geometry/outline.hpp"

namespace vecdoom::test {
namespace {

using art::Use;

art::LineArt traced(Use use, const wad::Image& image) {
  return art::trace(use, image, small_palette());
}

TEST_CASE("mortar is traced where it is, as lines that run on through every tile") {
  const art::LineArt drawing = traced(Use::wall, brick_wall());
  std::vector<art::Stroke> endless;
  std::ranges::copy_if(drawing.strokes, std::back_inserter(endless), &art::Stroke::endless);
  CHECK(endless.size() == 4);
  for (const float row : {5.5F, 21.5F, 37.5F, 53.5F}) CHECK(distance_to(endless, {32, row}) < 0.6F);
  CHECK(distance_to(drawing.strokes, {42.5F, 29}) < 0.6F);
  CHECK(std::ranges::count(drawing.strokes, false, &art::Stroke::shading) == 7);
}

TEST_CASE("a curve that crosses the tile's edges is unbroken") {
  constexpr float kRadius = 20;
  wad::Image image({64, 64});
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) {
      const float from_corner = std::hypot(std::min(x, 63 - x) + 0.5F, std::min(y, 63 - y) + 0.5F);
      image.at(x, y) = {std::abs(from_corner - kRadius) < 1 ? ink::kBlack : ink::kGrey, true};
    }
  }
  const std::vector<art::Stroke> strokes = traced(Use::flat, image).strokes;
  std::vector<art::Stroke> tiled;
  for (const art::TexelPoint shift : {art::TexelPoint{0, 0}, {64, 0}, {0, 64}, {64, 64}}) {
    for (art::Stroke stroke : strokes) {
      for (art::TexelPoint& point : stroke.points) point = point + shift;
      tiled.push_back(stroke);
    }
  }
  for (int degrees = 0; degrees < 360; degrees += 3) {
    const float angle = degrees * std::numbers::pi_v<float> / 180;
    CAPTURE(degrees);
    CHECK(distance_to(tiled, {64 + kRadius * std::cos(angle), 64 + kRadius * std::sin(angle)}) <
          1.5F);
  }
}

TEST_CASE("a sprite has outlines around itself and its holes, and hides what it covers") {
  const art::LineArt ring = traced(Use::sprite, red_ring());
  REQUIRE(ring.outlines.size() == 2);
  for (const art::OutlinePoint& point : ring.outlines[0]) {
    CHECK(std::abs(norm(point.at - art::TexelPoint{20, 20}) - 18) < 0.8F);
    CHECK(nearest_hue(point.color) == Hue::red);
  }
  CHECK(hides(ring, 20, 6));
  CHECK(!hides(ring, 20, 20));
  CHECK(!hides(ring, 1, 1));
}

TEST_CASE("a grate's wires become centre lines, and only its posts and solid parts hide") {
  wad::Image image({64, 64});
  paint(image, 11, 0, {1, 64}, ink::kGrey);
  paint(image, 2, 0, {4, 64}, ink::kGrey);
  paint(image, 30, 20, {24, 24}, ink::kGrey);
  const art::LineArt grate = traced(Use::grate, image);
  CHECK(distance_to(grate.strokes, {11.5F, 32}) < 0.6F);
  CHECK(hides(grate, 42, 32));
  CHECK(hides(grate, 2, 32));
  CHECK(!hides(grate, 11, 32));
  CHECK(!hides(grate, 20, 32));
}

TEST_CASE("a lamp is an accent in its own colour") {
  wad::Image image = brick_wall();
  paint(image, 20, 9, {10, 8}, ink::kGreen);
  const art::LineArt wall = traced(Use::wall, image);
  // One line stands for it from afar, and comes first.
  CHECK(wall.strokes.at(0).points == art::Path{{20, 13}, {30, 13}});
  const art::Stroke& lamp = wall.strokes.at(1);
  CHECK(lamp.accent);
  CHECK(nearest_hue(lamp.color) == Hue::green);
  CHECK(lamp.points == art::Bounds{{20, 9}, {30, 17}}.border());
}

TEST_CASE("tiny, odd, blank and noisy images give sound drawings in every use") {
  for (const Size size : {Size{0, 0}, {1, 1}, {2, 2}, {1, 70}, {70, 1}, {3, 5}, {37, 29}}) {
    wad::Image speckled = noise(size, 3);
    for (wad::Texel& texel : speckled.pixels) texel.opaque = texel.index % 2 == 0;
    for (const wad::Image& image :
         {noise(size, 7), speckled, wad::Image(size), wad::Image(size, {ink::kBlack, true})}) {
      for (size_t use = 0; use < art::kUseCount; ++use) {
        INFO(size.width, "x", size.height, " in use ", use);
        check_well_formed(traced(static_cast<Use>(use), image), size);
        check_well_formed(art::trace_draft(static_cast<Use>(use), image, small_palette()), size);
      }
    }
  }
}

TEST_CASE("a huge image is traced at its own scale") {
  wad::Image image({2048, 1024});
  paint(image, 512, 256, {1024, 512}, ink::kRed);
  const art::LineArt drawing = traced(Use::sprite, image);
  check_well_formed(drawing, image.size);
  CHECK(distance_to(art::strokes_of(drawing.outlines), {1536, 512}) < 4);
  CHECK(hides(drawing, 1500, 740));
  CHECK(!hides(drawing, 1500, 800));
}

TEST_CASE("a sky has a line along its hills, and level lines in its air") {
  const auto top_of_hills = [](int x) { return 50 + std::abs(x - 64) / 2; };
  wad::Image image = noise({128, 128}, 5, 0, 80);
  for (int x = 0; x < 128; ++x) paint(image, x, 0, {1, top_of_hills(x)}, ink::kGrey);
  std::vector<art::Stroke> strokes = traced(Use::sky, image).strokes;
  int in_air = 0;
  for (const art::Stroke& stroke : strokes) {
    if (stroke.points.front().v > 45) continue;
    ++in_air;
    CHECK(stroke.points.front().v == stroke.points.back().v);
  }
  CHECK(in_air > 10);
  std::erase_if(strokes, [](const art::Stroke& stroke) { return stroke.shading || stroke.accent; });
  for (int x = 2; x < 128; x += 5)
    CHECK(distance_to(strokes, {x + 0.5F, float(top_of_hills(x))}) < 2);
}

TEST_CASE("a night sky is its stars and nothing else") {
  wad::Image image({128, 128}, {ink::kBlack, true});
  for (int i = 0; i < 20; ++i) paint(image, 3 + 6 * i, 5 + i * 37 % 90, {1, 1}, ink::kGrey);
  const art::LineArt sky = traced(Use::sky, image);
  CHECK(sky.strokes.size() == 20);
  for (int i = 0; i < 20; ++i)
    CHECK(distance_to(sky.strokes, art::Cell{3 + 6 * i, 5 + i * 37 % 90}.centre()) < 0.1F);
}

TEST_CASE("heavy letters one texel apart get outlines of their own, and thin ones centre lines") {
  wad::Image heavy({16, 14});
  for (const int left : {2, 8}) paint(heavy, left, 2, {5, 10}, ink::kRed);
  std::vector<art::Stroke> strokes = art::trace_caption(heavy, small_palette()).strokes;
  std::erase_if(strokes, [](const art::Stroke& stroke) { return stroke.shading; });
  REQUIRE(strokes.size() == 2);
  CHECK(art::is_closed(strokes[0].points));
  CHECK(distance_to(strokes, {7.5F, 7}) >= 0.5F);

  wad::Image thin({16, 14});
  paint(thin, 2, 2, {1, 10}, ink::kRed);
  paint(thin, 8, 11, {1, 1}, ink::kRed);
  strokes = art::trace_caption(thin, small_palette()).strokes;
  CHECK(strokes.size() == 2);
  CHECK(distance_to(strokes, {2.5F, 7}) < 0.1F);
  CHECK(distance_to(strokes, {8.5F, 11.5F}) < 0.1F);
}

}  // namespace
}  // namespace vecdoom::test

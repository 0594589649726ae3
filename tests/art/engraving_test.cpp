#include <doctest/doctest.h>

#include "art/freedoom.hpp"
#include "art/images.hpp"
#include "assets/art/catalogue.hpp"
#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/trace.hpp"

namespace vecdoom::test {
namespace {

using art::Use;

art::LineArt freedoom_art(Use use, std::string_view name) {
  return art::trace(use, art::image_of(freedoom2(), {use, Name(name)}).value(),
                    freedoom2().palette());
}

/// The strokes' light as an eye sees it from afar, less its broad shading.
art::ScalarMap detail_of(const art::ScalarMap& light) {
  const art::ScalarMap near = blur(light, 0.9F);
  const art::ScalarMap far = blur(light, 3);
  return art::tabulate<float>(light.grid, [&](art::Cell cell) { return near[cell] - far[cell]; });
}

art::ScalarMap light_of(const art::LineArt& line_art, size_t strokes) {
  art::ScalarMap light(art::TexelGrid{line_art.size});
  for (const art::Stroke& stroke : std::span(line_art.strokes).first(strokes)) {
    for (const art::Sample sample : art::sample(stroke.points, 0.25F))
      light[art::cell_of(sample.at)] += stroke.brightness;
  }
  return light;
}

/// The correlation of the first strokes' detail with the raster's, well inside the outline.
float likeness(Use use, std::string_view name, float share_of_strokes) {
  const art::Raster raster = art::raster_for(
      use, art::image_of(freedoom2(), {use, Name(name)}).value(), freedoom2().palette());
  art::LineArt line_art = freedoom_art(use, name);
  // A logo's outlines are no part of its engraving.
  if (use == Use::picture) std::erase_if(line_art.strokes, std::not_fn(&art::Stroke::shading));
  const art::ScalarMap drawn =
      detail_of(light_of(line_art, share_of_strokes * line_art.strokes.size()));
  const art::ScalarMap painted = detail_of(raster.lightness());
  const art::Mask inside = erode(raster.opaque, 2);
  float both = 0;
  std::array<float, 2> squares{};
  for_each_cell(raster.grid, [&](art::Cell cell) {
    if (!inside[cell]) return;
    both += drawn[cell] * painted[cell];
    squares[0] += drawn[cell] * drawn[cell];
    squares[1] += painted[cell] * painted[cell];
  });
  return both / std::sqrt(squares[0] * squares[1]);
}

TEST_CASE("an engraving's light lies where the picture's does, from its first strokes on") {
  for (const char* sprite : {"TROOA1", "HEADA1", "BOSSC1", "CHGGA0"}) {
    CAPTURE(sprite);
    CHECK(likeness(Use::sprite, sprite, 1) > 0.65F);
    CHECK(likeness(Use::sprite, sprite, 0.25F) > 0.45F);
  }
  CHECK(likeness(Use::picture, "M_DOOM", 1) > 0.5F);
}

TEST_CASE("a wall that is all small lamps keeps them as lamps") {
  CHECK(std::ranges::count_if(freedoom_art(Use::wall, "LITE5").strokes, &art::Stroke::accent) >=
        32);
}

TEST_CASE("strokes run round a ring, and fill it though it has no detail") {
  const art::LineArt ring = art::trace(Use::sprite, red_ring(), small_palette());
  float around = 0;
  float total = 0;
  for (const art::Stroke& stroke : ring.strokes) {
    for (const auto [at, direction] : art::sample(stroke.points, 1)) {
      around += std::abs(cross(unit(at - art::TexelPoint{20, 20}), direction));
      ++total;
    }
  }
  CHECK(around / total > 0.95F);
  for (const art::TexelPoint at : {art::TexelPoint{20, 7}, {33, 20}, {11, 29}})
    CHECK(distance_to(ring.strokes, at) < 1.2F);
}

TEST_CASE("a dark mass of colour is filled in its own colour") {
  float blue = 0;
  for (const art::Stroke& stroke : freedoom_art(Use::sprite, "HEADA1").strokes) {
    if (stroke.color.blue > 2 * stroke.color.red) blue += art::length(stroke.points);
  }
  CHECK(blue > 200);
}

TEST_CASE("a label's letters, light or dark, are straight lines through their texels") {
  constexpr std::array<std::string_view, 5> kRows = {"###.#.#.###.###", "#...#.#..#...#.",
                                                     "##..###..#...#.", "#...#.#..#...#.",
                                                     "###.#.#.###..#."};
  for (const auto& [ground, letters] :
       {std::pair{ink::kDarkGrey, ink::kGreen}, {ink::kGrey, ink::kBlack}}) {
    wad::Image box({25, 15}, {ground, true});
    for (int y = 0; y < 5; ++y) {
      for (int x = 0; x < 15; ++x)
        box.at(5 + x, 5 + y).index = kRows[y][x] == '#' ? letters : ground;
    }
    const std::vector<art::Stroke> strokes = art::trace(Use::sprite, box, small_palette()).strokes;
    for (int y = 0; y < 5; ++y) {
      for (int x = 0; x < 15; ++x) {
        const float distance = distance_to(strokes, art::Cell{5 + x, 5 + y}.centre());
        CHECK((kRows[y][x] == '#' ? distance < 0.01F : distance > 0.5F));
      }
    }
  }
}

TEST_CASE("grass, earth and plaster have a grain with no wide gaps") {
  for (const auto& [use, name] :
       {std::pair{Use::flat, "GRASS1"}, {Use::flat, "FLAT10"}, {Use::wall, "STUCCO"}}) {
    CAPTURE(name);
    const art::LineArt tile = freedoom_art(use, name);
    int bare = 0;
    art::for_each_cell({{6, 6}}, [&](art::Cell cell) {
      bare += distance_to(tile.strokes, cell.centre() * 8 + art::TexelPoint{8, 8}) > 2.5F;
    });
    CHECK(bare <= 2);
  }
}

}  // namespace
}  // namespace vecdoom::test

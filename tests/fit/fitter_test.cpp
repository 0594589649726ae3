#include "fit/fitter.hpp"

#include <doctest/doctest.h>

namespace vecdoom::fit {
namespace {

DrawnLine level_line(float y, float length, float rank, float least_cutoff = 0) {
  return {
      {0, y}, {length, y}, {.kind = VectorKind::wall, .rank = rank, .least_cutoff = least_cutoff}};
}

struct LengthBudget : Budget {
  bool fits(const VectorList& list) override {
    int length = 0;
    for (const Vector& vector : list.vectors) length += vector.x1 - vector.x0;
    return length <= 250;
  }
};

TEST_CASE("ends are rounded to the output's precision, and kept on the screen") {
  const Drawing drawing{.lines = {{{-0.4F, 10.3F}, {639.4F, 20.6F}, {}}}};
  const auto ends = [&](int bits) {
    const Vector vector = Fitter({.subpixel_bits = bits}, nullptr).fit(drawing).vectors.at(0);
    return std::array<int, 4>{vector.x0, vector.y0, vector.x1, vector.y1};
  };
  CHECK(ends(0) == std::array{0, 10, 639, 21});
  CHECK(ends(2) == std::array{0, 41, 2556, 82});
}

TEST_CASE("any cost model gets the best lines that it can afford, in their order") {
  const Drawing drawing{.lines = {level_line(0, 100, 20), level_line(1, 100, 5),
                                  level_line(2, 100, 30), level_line(3, 10, 2)}};
  const VectorList list = Fitter({}, std::make_unique<LengthBudget>()).fit(drawing);
  REQUIRE(list.vectors.size() == 2);
  CHECK(list.vectors[0].y0 == 0);
  CHECK(list.vectors[1].y0 == 2);
  CHECK(list.left_out[static_cast<size_t>(VectorKind::wall)] == 2);
}

TEST_CASE("a cheaper form shows only in place of the lines that it stands for") {
  const Drawing drawing{
      .lines = {level_line(0, 9, 1100), level_line(1, 9, 1100), level_line(2, 9, 1500, 1100)}};
  CHECK(Fitter({}, nullptr).fit(drawing).vectors.size() == 2);
  const VectorList small = Fitter({.max_vectors = 1}, nullptr).fit(drawing);
  REQUIRE(small.vectors.size() == 1);
  CHECK(small.vectors[0].y0 == 2);
}

TEST_CASE("every palette colour survives being fitted anew, as an index and as true colour") {
  VectorList list{.tint = {{255, 0, 0}, 90}};
  for (int color = 0; color < 256; ++color) list.vectors.push_back({.color = uint8_t(color)});
  const VectorList fine = Fitter({.subpixel_bits = 1, .colors = Colors::rgb}, nullptr).fit(list);
  const Palette palette = display_palette(list.tint);
  for (int color = 1; color < 256; ++color) {
    CHECK(fine.vectors.at(color).color == color);
    CHECK(std::abs(fine.vectors[color].rgb.green - palette[color].green) <= 1);
  }
  CHECK(fine.vectors[0].color == 0);
}

TEST_CASE("a list of another size is scaled in proportion, and centred") {
  const VectorList list{.size = kDoomSize, .vectors = {{0, 0, 319, 199, 5}}};
  const Vector wide =
      Fitter({.viewport = {{1280, 600}, PixelShape::square}}, nullptr).fit(list).vectors.at(0);
  CHECK(wide == Vector{241, 1, 1038, 598, 5});
}

}  // namespace
}  // namespace vecdoom::fit

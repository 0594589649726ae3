#include "outputs/screen/phosphor.hpp"

#include <doctest/doctest.h>
#include <hwy/targets.h>

#include <numbers>

namespace vecdoom::screen {
namespace {

constexpr Size kSize{301, 1003};  // no multiple of a cell or of a batch of pixels
constexpr Settings kBare{.glow = 0};

VectorList line(ScreenPoint from, ScreenPoint to, Rgb color = {255, 255, 255}) {
  const auto steps = [](float position) { return static_cast<int16_t>(std::lround(8 * position)); };
  return {.size = kSize,
          .vectors = {{.x0 = steps(from.x),
                       .y0 = steps(from.y),
                       .x1 = steps(to.x),
                       .y1 = steps(to.y),
                       .rgb = color}},
          .subpixel_bits = 3,
          .colors = Colors::rgb};
}

struct Light {
  double total = 0;
  ScreenPoint middle;
};

Light light_of(const RgbPicture& picture) {
  double x = 0;
  double y = 0;
  double total = 0;
  for (int i = 0; i < kSize.area(); ++i) {
    const int level = picture.pixels[i].green;
    const int row = i / kSize.width;
    total += level;
    x += level * (i % kSize.width);
    y += level * row;
  }
  return {total, {float(x / total), float(y / total)}};
}

TEST_CASE("every instruction set draws the same picture") {
  const auto drawn = [] {
    const Settings settings{.line_width = 3, .persistence = 20};
    Phosphor phosphor;
    phosphor.draw(line({3.5F, 9}, {300, 70.25F}, {255, 90, 7}), settings, 0);
    return phosphor.draw(line({0, 60}, {250.125F, 2}, {30, 200, 255}), settings, 0.01);
  };
  const RgbPicture usual = drawn();
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    CHECK((drawn() == usual));
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("a line is as bright at any angle, and lies where its ends say to a tenth of a pixel") {
  Phosphor phosphor;
  const double usual = light_of(phosphor.draw(line({50, 200}, {210, 320}), kBare, 0)).total;
  for (const int degrees : {0, 1, 10, 45, 80, 90, 135, 179}) {
    CAPTURE(degrees);
    const float x = 100 * std::cos(degrees * std::numbers::pi / 180);
    const float y = 100 * std::sin(degrees * std::numbers::pi / 180);
    const ScreenPoint middle{150.375F, 400.625F};
    const Light light = light_of(
        phosphor.draw(line({middle.x - x, middle.y - y}, {middle.x + x, middle.y + y}), kBare, 0));
    CHECK(light.total == doctest::Approx(usual).epsilon(0.08));
    CHECK(std::hypot(light.middle.x - middle.x, light.middle.y - middle.y) < 0.1);
  }
}

TEST_CASE("lines that cross keep the most of each channel, and those at the edges stay inside") {
  VectorList list = line({0, 0}, {300, 0}, {200, 0, 50});
  list.vectors.push_back(line({300, 0}, {300, 1002}, {100, 150, 0}).vectors[0]);
  const RgbPicture picture = Phosphor().draw(list, kBare, 0);
  CHECK(picture.at(300, 0) == Rgb{200, 150, 50});
  CHECK(picture.at(300, 1002) == Rgb{100, 150, 0});
  CHECK(picture.at(0, 500) == Rgb{});
}

TEST_CASE("the glow has its line's hue, lies evenly around it, and follows its setting") {
  const VectorList list = line({60, 499.5F}, {240, 499.5F}, {0, 255, 0});
  const RgbPicture picture = Phosphor().draw(list, {}, 0);
  CHECK(picture.at(150, 503).green > picture.at(150, 512).green);
  CHECK(picture.at(150, 512).green > 4);
  CHECK(picture.at(150, 512).green == picture.at(150, 487).green);
  CHECK(picture.at(150, 503).red == 0);
  CHECK(picture.at(150, 600) == Rgb{});
  CHECK(Phosphor().draw(list, {.glow = 2}, 0).at(150, 512).green > picture.at(150, 512).green);
  CHECK(Phosphor().draw(list, kBare, 0).at(150, 503) == Rgb{});
  CHECK(Phosphor().draw(list, {.line_width = 4, .glow = 0}, 0).at(150, 502).green == 255);
}

TEST_CASE("a line and its glow look the same wherever the strips cut them, on several cores") {
  constexpr int kShift = Strip::kRows / 2;
  const auto picture_from = [](float top) {
    VectorList list = line({100, top}, {180, top + 300});
    list.size = {1920, 1080};
    return Phosphor().draw(list, {}, 0);
  };
  const RgbPicture high = picture_from(100);
  const RgbPicture low = picture_from(100 + kShift);
  CHECK(high.at(140, 250).green == 255);
  CHECK(std::equal(&low.at(0, kShift), &low.at(0, 1000), &high.at(0, 0)));
}

TEST_CASE("a line lingers only with persistence, and halves in that time") {
  for (const float persistence : {0.0F, 100.0F}) {
    Phosphor phosphor;
    const Settings settings{.glow = 0, .persistence = persistence};
    phosphor.draw(line({10, 10}, {90, 10}), settings, 0);
    const int left = phosphor.draw({.size = kSize}, settings, 0.1).at(50, 10).green;
    CHECK(std::abs(left - (persistence > 0 ? 127 : 0)) <= 1);
  }
}

}  // namespace
}  // namespace vecdoom::screen

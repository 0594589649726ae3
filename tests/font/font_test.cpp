#include "assets/font/font.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

namespace vecdoom::font {
namespace {

std::vector<Vector> written(std::string_view text, float x = 100, float y = 100, Style style = {}) {
  std::vector<Vector> vectors;
  write(vectors, kDisplaySize, text, x, y, style);
  return vectors;
}

TEST_CASE("every printable character has a glyph of its own") {
  std::vector<std::vector<Vector>> seen;
  for (char character = '!'; character <= '~'; ++character) {
    if ((character >= 'a' && character <= 'z') || character == '0') continue;
    CAPTURE(character);
    seen.push_back(written({&character, 1}));
    CHECK(!seen.back().empty());
    CHECK(std::ranges::count(seen, seen.back()) == 1);
  }
}

TEST_CASE("small letters are capitals, and other bytes are question marks") {
  CHECK(written("doom") == written("DOOM"));
  CHECK(written("\xe9\n") == written("??"));
}

TEST_CASE("text fills the box that its width, height and alignment promise") {
  for (const Align align : {Align::left, Align::center, Align::right}) {
    const Style style{.height = 24, .align = align};
    const float extent = width("HELLO, TOM", style);
    const float left = 300 - extent * static_cast<int>(align) / 2;
    std::vector<int> xs;
    std::vector<int> ys;
    for (const Vector& vector : written("HELLO, TOM", 300, 50, style)) {
      xs.insert(xs.end(), {vector.x0, vector.x1});
      ys.insert(ys.end(), {vector.y0, vector.y1});
    }
    CHECK(std::abs(std::ranges::min(xs) - left) <= 1);
    CHECK(std::abs(std::ranges::max(xs) - (left + extent)) <= 1);
    CHECK(std::ranges::min(ys) == 50);
    CHECK(std::ranges::max(ys) == 50 + 28);  // the comma's tail
  }
}

TEST_CASE("no line leaves the screen") {
  std::string all;
  for (char character = ' '; character <= '~'; ++character) all += character;
  for (const float y : {-5.0F, 0.0F, 1.0F, 460.0F, 465.0F, 479.0F}) {
    for (const float x : {-400.0F, -3.0F, 600.0F}) {
      CHECK(std::ranges::all_of(written(all, x, y, {.weight = 2}), [](const Vector& vector) {
        return kDisplaySize.contains(vector.x0, vector.y0) &&
               kDisplaySize.contains(vector.x1, vector.y1);
      }));
    }
  }
}

}  // namespace
}  // namespace vecdoom::font

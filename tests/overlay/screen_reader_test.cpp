#include "sources/game/screen/screen_reader.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "overlay/studio.hpp"
#include "sources/game/screen/line_finder.hpp"

namespace vecdoom::overlay {
namespace {

struct Reading : Studio {
  const Screen& read(const IndexedPicture* view = nullptr) {
    return view != nullptr ? reader.read_over(frame, *view) : reader.read_flat(frame);
  }

  IndexedPicture show_a_view() {
    const wad::Image image = test::noise(kDoomSize, 1);
    std::ranges::transform(image.pixels, frame.pixels.begin(), &wad::Texel::index);
    return frame;
  }

  game::ScreenReader reader{resources()};
};

void rule(IndexedPicture& picture, const ScreenLine& line) {
  const int steps = std::max({1, std::abs(line.x1 - line.x0), std::abs(line.y1 - line.y0)});
  for (int i = 0; i <= steps; ++i) {
    const double along = double(i) / steps;
    picture.at(std::lround(std::lerp(line.x0, line.x1, along)),
               std::lround(std::lerp(line.y0, line.y1, along))) = line.color;
  }
}

/// Whether each set pixel of `some` is on or beside one of `other`. Both have an empty border.
bool lies_near(const IndexedPicture& some, const IndexedPicture& other) {
  const int width = some.size.width;
  for (int at = 0; at < some.size.area(); ++at) {
    const auto is_set = [&](int step) { return other.pixels[at + step] != 0; };
    if (some.pixels[at] != 0 && std::ranges::none_of(std::array{0, -1, 1, -width, width}, is_set)) {
      return false;
    }
  }
  return true;
}

TEST_CASE_FIXTURE(Reading, "plain play has no screen, even with a spectre in view") {
  const IndexedPicture view = show_a_view();
  CHECK(read(&view) == Screen{});
  std::shuffle(frame.pixels.begin() + 9000, frame.pixels.begin() + 40000, std::mt19937(1));
  CHECK(read(&view) == Screen{});
}

TEST_CASE_FIXTURE(Reading, "a menu is read over the view, with the text in its slots") {
  const IndexedPicture view = show_a_view();
  const Screen expected{{paste("M_SAVEG", 72, 28), paste("M_SKULL1", 48, 49),
                         paste("M_LSLEFT", 72, 50), paste("M_LSRGHT", 272, 50)},
                        {print("WOW!  E1M2.", 80, 54)}};
  CHECK(read(&view) == expected);
}

TEST_CASE_FIXTURE(Reading, "text is read over a sprite that is known too") {
  paste("BAR1A0", 100, 100);
  const IndexedPicture view = frame;
  const Screen expected{{}, {print("A", 104, 110)}};
  CHECK(read(&view) == expected);
}

TEST_CASE_FIXTURE(Reading, "a view that differs everywhere does not hide the menu") {
  show_a_view();
  const IndexedPicture other(kDoomSize, 7);
  const Screen expected{{paste("M_PAUSE", 120, 4)}};
  CHECK(read(&other) == expected);
}

TEST_CASE_FIXTURE(Reading, "the same frame is read afresh after a view") {
  const Screen expected{{paste("TITLEPIC", 0, 0)}};
  CHECK(read() == expected);
  CHECK(read(&frame) == Screen{});
  CHECK(read() == expected);
}

TEST_CASE_FIXTURE(Reading, "a widescreen picture is known by its middle") {
  const Screen expected{{paste("CREDIT", -53, 0)}};
  CHECK(read() == expected);
}

TEST_CASE_FIXTURE(Reading, "a tally is read, until a menu opens over it") {
  const Screen tally{{paste("INTERPIC", 0, 0), paste("WILV00", 100, 2), paste("WIOSTK", 50, 50),
                      paste("WINUM4", 250, 50), paste("WINUM2", 258, 50)}};
  CHECK(read() == tally);
  const Screen menu{{tally.patches[0], paste("M_NGAME", 97, 64)}};
  CHECK(read() == menu);
}

TEST_CASE_FIXTURE(Reading, "a large picture is known though another overlaps it") {
  const Screen expected{
      {paste("TITLEPIC", 0, 0), paste("M_NGAME", 97, 64), paste("M_QUITG", 97, 78)}};
  CHECK(read() == expected);
}

TEST_CASE_FIXTURE(Reading, "finale text is read off its tiles") {
  const wad::Bytes flat = resources().flat(Name("FLOOR"));
  for (int i = 0; i < kDoomSize.area(); ++i) frame.pixels[i] = flat[i / 320 % 64 * 64 + i % 64];
  const Screen expected{{}, {print("THE WAY HOME", 10, 10), print("IS SHUT...", 10, 21)}};
  CHECK(read() == expected);
  const Screen menu{{paste("M_NGAME", 97, 64)}};
  CHECK(read() == menu);
}

TEST_CASE_FIXTURE(Reading, "the cast call has its monster and its caption") {
  const Screen expected{{paste("BOSSBACK", 0, 0), paste("BAR1A0", 152, 138)},
                        {print("BARREL", 140, 180)}};
  CHECK(read() == expected);
}

TEST_CASE_FIXTURE(Reading, "the scrolling ending is two pictures side by side") {
  const Screen expected{{paste("PFUB2", -219, 0), paste("PFUB1", 101, 0)}};
  CHECK(read() == expected);
}

TEST_CASE_FIXTURE(Reading, "an unknown picture is outlined") {
  for (int16_t y = 50; y < 100; ++y) rule(frame, {60, y, 200, y, 255});
  const std::vector<ScreenLine>& lines = read().lines;
  CHECK(lines.size() >= 4);
  CHECK(lines.size() <= 8);
}

TEST_CASE("lines of any slope are recovered whole, or nearly") {
  constexpr int kLines = 200;
  std::mt19937 random(3);
  const auto anywhere = [&] { return static_cast<int16_t>(1 + random() % 58); };
  size_t found = 0;
  for (int i = 0; i < kLines; ++i) {
    IndexedPicture drawn({60, 60});
    rule(drawn, {anywhere(), anywhere(), anywhere(), anywhere(), 9});
    IndexedPicture redrawn(drawn.size);
    for (const ScreenLine& line : game::find_lines(drawn, 100)) {
      rule(redrawn, line);
      ++found;
    }
    CHECK(lies_near(drawn, redrawn));
    CHECK(lies_near(redrawn, drawn));
  }
  CHECK(found < kLines * 3 / 2);
}

TEST_CASE_FIXTURE(Reading, "marks of a pixel or two, and glyphs with an offset, are read") {
  const IndexedPicture view = show_a_view();
  frame.at(200, 150) = 77;  // like a comma, but beside no text
  const Screen expected{{}, {print(",WAIT,,, A_B: C ,", 20, 90)}};
  CHECK(read(&view) == expected);
}

}  // namespace
}  // namespace vecdoom::overlay

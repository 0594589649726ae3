#include "vectorize/overlay/overlay_drawer.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "assets/art/library.hpp"
#include "base/files.hpp"
#include "fit/fitter.hpp"
#include "overlay/studio.hpp"
#include "support/scratch.hpp"
#include "vectorize/overlay/painted_text.hpp"

namespace vecdoom::overlay {
namespace {

const Hud kLaden{188, 200, {188, 48, 288, 38}, 2, 511, 63, 0, ""};

art::Library& studio_art() {
  static art::Library library(Studio::resources());
  return library;
}

OverlayLines drawn(const Overlay& overlay, Size size = kDisplaySize) {
  return OverlayDrawer(Studio::resources(), studio_art()).draw(overlay, {size});
}

std::vector<Vector> vectors_of(const OverlayLines& overlay) {
  return fit::Fitter({}, nullptr).fit(Drawing{.lines = overlay.lines}).vectors;
}

size_t count_of(Hue hue, const OverlayLines& overlay_lines) {
  return std::ranges::count(vectors_of(overlay_lines), shade(hue, 1), &Vector::color);
}

TEST_CASE("the HUD leaves the middle of the screen to the weapon") {
  const OverlayLines overlay_lines = drawn({kLaden});
  CHECK(vectors_of(overlay_lines).size() < 350);
  CHECK(std::ranges::all_of(overlay_lines.hidden, [](const Box& cover) {
    return cover.top > 360 && (cover.right < 200 || cover.left > 520);
  }));
  CHECK(std::ranges::all_of(vectors_of(overlay_lines), [&](const Vector& vector) {
    return std::ranges::any_of(overlay_lines.hidden, [&](const Box& cover) {
      return vector.x0 >= cover.left && vector.x0 <= cover.right && vector.y0 >= cover.top &&
             vector.y0 <= cover.bottom;
    });
  }));
}

TEST_CASE("on a wide screen the HUD keeps to the edges, and a menu to the middle") {
  OverlayDrawer drawer(Studio::resources(), studio_art());
  const Viewport wide{{1280, 480}, PixelShape::square};
  for (const DrawnLine& line : drawer.draw({kLaden}, wide).lines) {
    CHECK((line.from.x < 200 || line.from.x > 1280 - 120));
  }
  const Overlay menu{{}, {{{Name("M_NGAME"), 97, 64}}}};
  const float narrow = drawer.draw(menu, {}).lines.at(0).from.x;
  CHECK(drawer.draw(menu, wide).lines.at(0).from.x == narrow + 320);
}

TEST_CASE("a message loses its accents, and a hidden HUD is nothing but its message") {
  const auto lines_of = [](const char* message) {
    return drawn({Hud{.health = 100, .message = message, .layout = HudLayout::hidden}}).lines;
  };
  CHECK(lines_of("").empty());
  CHECK(lines_of("Sant\xC3\xA9 \xE2\x82\xAC") == lines_of("SANTE ?"));
}

TEST_CASE("an episode and a mod's menu item are their own lettering") {
  const auto width_of = [](const char* lump, int width) {
    const test::LoadedGame game(
        {test::small_game(),
         test::WadFile().add(lump, test::patch_lump(test::noise({width, 12}, 1, 200, 200)))});
    art::Library library(game.resources);
    OverlayDrawer drawer(game.resources, library);
    float right = 0;
    for (const DrawnLine& line : drawer.draw({{}, {{{Name(lump), 0, 64}}}}, {}).lines) {
      if (line.style.least_cutoff == 0) right = std::max(right, line.to.x);
    }
    return right / 2;
  };
  CHECK(width_of("M_EPI1", 250) == doctest::Approx(250).epsilon(0.01));
  CHECK(width_of("M_NGAME", 30) == doctest::Approx(30).epsilon(0.05));
}

TEST_CASE("each thing that the player should know changes the HUD") {
  OverlayDrawer overlay_drawer(Studio::resources(), studio_art());
  Hud hud = kLaden;
  std::vector<DrawnLine> before = overlay_drawer.draw({hud}, {}).lines;
  const auto shows = [&](auto& field, auto value) {
    field = value;
    const std::vector<DrawnLine> after = overlay_drawer.draw({hud}, {}).lines;
    return std::exchange(before, after) != after;
  };
  CHECK(shows(hud.health, 187));
  CHECK(shows(hud.armor, 0));
  for (int32_t& count : hud.ammo) CHECK(shows(count, 7));
  for (int keys = 31; keys > 0; keys /= 2) CHECK(shows(hud.keys, keys));
  CHECK(shows(hud.weapon, 7));
  CHECK(shows(hud.ammo_type, uint8_t{1}));
  CHECK(shows(hud.frags, -1));
  CHECK(shows(hud.crosshair, true));
  CHECK(shows(hud.layout, HudLayout::minimal));
  CHECK(shows(hud.layout, HudLayout::full));
  CHECK(shows(hud.weapons, 131));
  CHECK(shows(hud.message, "Picked up a clip."));
}

TEST_CASE("damage is red, a pickup gold and the suit green, and more damage is redder") {
  const auto tint = [](uint8_t palette) { return drawn({Hud{.palette = palette}}).tint; };
  CHECK(tint(0).strength == 0);
  CHECK(nearest_hue(tint(2).color) == Hue::red);
  CHECK(tint(8).strength > tint(2).strength);
  CHECK(nearest_hue(tint(10).color) == Hue::yellow);
  CHECK(nearest_hue(tint(13).color) == Hue::green);
}

TEST_CASE("a menu dims the view and lights the item at the cursor") {
  Screen menu{{{Name("M_NGAME"), 97, 64}, {Name("M_QUITG"), 97, 80}}};
  CHECK(drawn({{}, menu}).view_brightness < 1);
  CHECK(count_of(Hue::yellow, drawn({{}, menu})) == 0);
  menu.patches.push_back({Name("M_SKULL1"), 65, 75});
  const OverlayLines overlay_lines = drawn({{}, menu});
  CHECK(count_of(Hue::yellow, overlay_lines) > 50);
  CHECK(std::ranges::none_of(vectors_of(overlay_lines), [](const Vector& vector) {
    return vector.color == shade(Hue::yellow, 1) && vector.y0 < 79 * 480 / 200;
  }));
}

TEST_CASE("lines stop short of text") {
  const OverlayLines overlay_lines =
      drawn({{}, {{}, {{"HALL", 100, 20}}, {{0, 23, 319, 23, 224}}}});
  REQUIRE(overlay_lines.hidden.size() == 1);
  const Vector left = vectors_of(overlay_lines).end()[-2];
  const Vector right = vectors_of(overlay_lines).back();
  CHECK(left.x0 <= 1);
  CHECK(std::abs(left.x1 - overlay_lines.hidden[0].left) <= 1);
  CHECK(std::abs(right.x0 - overlay_lines.hidden[0].right) <= 1);
  CHECK(right.x1 == 639);
}

TEST_CASE("a level's name comes from its DEHACKED string, or else from its picture") {
  PictureCache pictures(Studio::resources(), studio_art());
  CHECK(pictures.words_of(Name("WILV00")) == "Hall");
  CHECK(pictures.words_of(Name("WILV01")).empty());
  CHECK(!drawn({{}, {{{Name("WILV01"), 100, 2}}}}).lines.empty());

  const test::WadFile game =
      test::small_game().add("DEHACKED", "\nHUSTR_12 = Level 12: Old\n").add("CWILV11");
  CHECK(PictureCache(test::LoadedGame({game}).resources, studio_art()).words_of(Name("CWILV11")) ==
        "Old");
  const test::LoadedGame replaced({game, test::WadFile().add("CWILV11")});
  CHECK(PictureCache(replaced.resources, studio_art()).words_of(Name("CWILV11")).empty());
}

TEST_CASE("a picture traced in the background appears without any change to the overlay") {
  wad::Image picture(kDoomSize, {224, true});
  std::fill_n(picture.pixels.begin(), kDoomSize.area() / 2, wad::Texel{3, true});
  const test::LoadedGame game({test::small_game().add("TITLEPIC", test::patch_lump(picture))});
  const Overlay title{{}, {{{Name("TITLEPIC"), 0, 0}}}};
  art::Library direct(game.resources);
  art::Library background(game.resources, {.background = true});
  OverlayDrawer overlay_drawer(game.resources, background);
  const std::vector<DrawnLine> draft = overlay_drawer.draw(title, {}).lines;
  const std::vector<DrawnLine> expected =
      OverlayDrawer(game.resources, direct).draw(title, {}).lines;
  CHECK(!draft.empty());
  REQUIRE(draft != expected);
  while (overlay_drawer.draw(title, {}).lines == draft) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  CHECK(overlay_drawer.draw(title, {}).lines == expected);
}

TEST_CASE("an artist's file replaces a title, and a menu's words") {
  const test::ScratchFolder folder;
  const std::string stroke = "<svg><path d='M0,5 50,5' stroke='#0f0'/></svg>";
  write_file(folder / "TITLEPIC.svg", stroke);
  write_file(folder / "pictures/M_NGAME.svg", stroke);
  art::Library library(Studio::resources(), {folder.path()});
  OverlayDrawer drawer(Studio::resources(), library);
  for (const char* lump : {"TITLEPIC", "M_NGAME"}) {
    std::vector<DrawnLine> lines = drawer.draw({{}, {{{Name(lump), 0, 0}}}}, {}).lines;
    std::erase_if(lines, [](const DrawnLine& line) { return line.style.least_cutoff > 0; });
    REQUIRE(lines.size() == 1);
    CHECK(lines[0].to.x - lines[0].from.x == 100);
    CHECK(lines[0].style.color == Rgb{0, 255, 0});
  }
}

TEST_CASE("any overlay stays on the screen and within the budget") {
  Overlay overlay{Hud{
      INT32_MIN, INT32_MAX, {-1, -1, 1 << 30, 0}, 200, 0xffff, 0xff, 200, std::string(900, 'W')}};
  for (const int16_t place : {-32768, -5, 0, 195, 315, 32767}) {
    for (const char* name :
         {"M_NGAME", "M_SKULL1", "M_LSLEFT", "BAR1A0", "MISSING", "PLAYPAL", "WILV"}) {
      overlay.screen.patches.push_back({Name(name), place, place});
    }
    overlay.screen.texts.push_back({std::string(500, '\xff'), place, 20});
    overlay.screen.lines.insert(overlay.screen.lines.end(), 900, {place, -300, 100, place, 9});
  }
  for (const Size size : {kSmallestSize, kDisplaySize, kLargestSize}) {
    const OverlayLines overlay_lines = drawn(overlay, size);
    CHECK(vectors_of(overlay_lines).size() <= OverlayLines::kMostLines);
    const auto on_screen = [&](ScreenPoint at) {
      return at.x >= -0.51F && at.x <= size.width - 0.49F && at.y >= -0.51F &&
             at.y <= size.height - 0.49F;
    };
    CHECK(std::ranges::all_of(overlay_lines.lines, [&](const DrawnLine& line) {
      return on_screen(line.from) && on_screen(line.to);
    }));
  }
}

TEST_CASE("under any budget a menu keeps its cursor and its chosen item, ahead of the HUD") {
  test::WadFile mod;
  for (const char* lump : {"M_EPI1", "M_EPI2", "M_EPI3"})
    mod.add(lump, test::patch_lump(test::noise({200, 14}, 1)));
  const test::LoadedGame game(
      {test::small_game(), mod.add("M_SKULL1", test::patch_lump(test::noise({20, 14}, 2)))});
  art::Library library(game.resources);
  const Screen menu{{{Name("M_EPI1"), 48, 64},
                     {Name("M_EPI2"), 48, 80},
                     {Name("M_EPI3"), 48, 96},
                     {Name("M_SKULL1"), 16, 96}}};
  const Drawing drawing{.lines =
                            OverlayDrawer(game.resources, library).draw({kLaden, menu}, {}).lines};
  // For the cursor, each of the three rows, and the HUD: how far right their lines reach.
  const auto reaches = [&](size_t most) {
    std::array<int, 5> right{};
    fit::Fitter fitter({.max_vectors = most}, nullptr);
    for (const Vector& line : fitter.fit(drawing).vectors) {
      const int row = (line.y0 * 200 / 480 - 63) / 16;
      int& reach = right[row > 2 ? 4 : line.x0 < 90 ? 0 : 1 + row];
      reach = std::max(reach, line.x0 / 2);
    }
    return right;
  };
  const auto whole = reaches(SIZE_MAX);
  CHECK(whole[1] > 240);
  CHECK(whole[4] > 0);
  const auto in_strokes = reaches(200);
  for (const size_t row : {1, 2, 3}) CHECK((in_strokes[row] > 100 && in_strokes[row] < 160));
  CHECK(in_strokes[4] == 0);
  const auto least = reaches(50);
  CHECK(least[0] > 0);
  CHECK(least[1] == 0);
  CHECK(least[3] == in_strokes[3]);
}

TEST_CASE("text that is painted on a picture in the game's font is found word by word") {
  Studio studio;
  studio.paste("TITLEPIC", 0, 0);
  studio.print("GO! A_B", 30, 40);
  studio.print("X", 30, 100);
  wad::Image picture(kDoomSize);
  std::ranges::transform(studio.frame.pixels, picture.pixels.begin(), [](uint8_t index) {
    return wad::Texel{index, true};
  });
  CHECK(find_painted_text(picture, Studio::resources().archive()) ==
        std::vector<ScreenText>{{"GO!", 30, 40}, {"A_B", 55, 40}});
}

}  // namespace
}  // namespace vecdoom::overlay

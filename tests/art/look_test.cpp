// What a player must be able to tell at a glance, judged on the pixels of Freedoom's own art.
#include <doctest/doctest.h>

#include <fmt/format.h>

#include "art/freedoom.hpp"
#include "assets/art/catalogue.hpp"
#include "base/files.hpp"
#include "formats/picture/png.hpp"
#include "outputs/cost_models/cost_models.hpp"
#include "outputs/fpga/profile.hpp"
#include "pipeline/pipeline.hpp"
#include "support/floor_plan.hpp"
#include "vectorize/stage.hpp"

namespace vecdoom::test {
namespace {

/// A room of Freedoom's whose far wall, at x = 0, has a panel from y = -32 to 32.
class Showroom {
 public:
  explicit Showroom(const std::string& walls = "STONE2", int panel_special = 0,
                    const std::string& panel = "")
      : resources_(freedoom2(plan(walls, panel_special, panel.empty() ? walls : panel).build())) {}

  /// With VECDOOM_PICTURES set, also saves the picture in that folder.
  IndexedPicture view(const Scene& scene, const std::string& title) {
    IndexedPicture picture = fpga::rasterize(pipeline_.frame(scene, fpga::stock_profile()));
    if (const char* folder = std::getenv("VECDOOM_PICTURES")) {
      write_file(fmt::format("{}/{}.png", folder, title),
                 picture::encode_png(picture, display_palette()));
    }
    return picture;
  }

  /// Straight at the panel, whose texel (u, v) then shows at panel_pixel(distance, u, v).
  static Scene facing(std::string_view panel, double distance) {
    Scene scene = view_from(-distance, 0, 0);
    scene.sides = {{.id = 0, .middle = Name(panel)}};
    return scene;
  }

  static Pixel panel_pixel(double distance, double u, double v) {
    return {static_cast<int>(std::lround(320 + 320 * (u - 32) / distance)),
            static_cast<int>(std::lround(240 - 384 * (128 - v - 41) / distance))};
  }

 private:
  static FloorPlan plan(const std::string& walls, int panel_special, const std::string& panel) {
    FloorPlan plan;
    plan.add({.floor_flat = "FLOOR4_8", .ceiling_flat = "CEIL3_5", .light = 144});
    plan.path({{0, 32}, {0, -32}}, {.texture = panel, .special = panel_special});
    plan.path({{0, -32}, {0, -256}, {-768, -256}, {-768, 256}, {0, 256}, {0, 32}},
              {.texture = walls});
    return plan;
  }

  wad::Resources resources_;
  art::Library art_{resources_};
  pipeline::Pipeline pipeline_{resources_, art_, {budget_for}};
};

bool is_bright(uint8_t color) {
  return color != 0 && level_of({.color = color}) >= 12;
}

auto bright(Hue hue) {
  return [hue](uint8_t color) { return is_bright(color) && hue_of({.color = color}) == hue; };
}

/// As the eye weighs it, from 0 to 255.
double luminance(uint8_t color) {
  static const Palette kPalette = display_palette();
  return 0.3 * kPalette[color].red + 0.59 * kPalette[color].green + 0.11 * kPalette[color].blue;
}

double sum_over(const IndexedPicture& picture, Box box, const auto& value_of) {
  double sum = 0;
  for (int y = box.top; y <= box.bottom; ++y) {
    for (int x = box.left; x <= box.right; ++x) sum += value_of(picture.at(x, y));
  }
  return sum;
}

constexpr Box kScreen{0, 0, 639, 479};

TEST_CASE("a switch's lights change when it is pressed") {
  Showroom room;
  for (const std::string kind : {"COMP", "GRAY", "STON1", "GARG", "PIPE", "WOOD", "SKULL"}) {
    CAPTURE(kind);
    const IndexedPicture off =
        room.view(Showroom::facing("SW1" + kind, 128), "switch-" + kind + "-off");
    const IndexedPicture on =
        room.view(Showroom::facing("SW2" + kind, 128), "switch-" + kind + "-on");
    // Bright pixels with none of their hue near in the other state: lines that only move don't
    // count.
    int changed = 0;
    for (int y = 0; y < 480; ++y) {
      for (int x = 240; x < 400; ++x) {
        for (const auto& [one, other] : {std::pair{&off, &on}, {&on, &off}}) {
          const uint8_t color = one->at(x, y);
          changed +=
              is_bright(color) && !any_near(*other, {x, y}, 2, bright(hue_of({.color = color})));
        }
      }
    }
    CHECK(changed >= 40);
  }
}

TEST_CASE("an exit sign's letters are drawn whole, and the gaps between them stay dark") {
  const wad::Image sign = art::image_of(freedoom2(), {art::Use::wall, Name("EXITSTON")}).value();
  const auto redness = [&](int u, int v) {
    const Rgb color = freedoom2().palette()[sign.at(u, v).index];
    return color.red - color.green;
  };
  Showroom room;
  for (const int distance : {128, 256}) {
    CAPTURE(distance);
    const IndexedPicture picture =
        room.view(Showroom::facing("EXITSTON", distance), fmt::format("exit-{}", distance));
    std::array<int, 2> texels{};  // of background, and of lettering
    std::array<int, 2> lit{};
    for (int v = 0; v < sign.size.height; ++v) {
      for (int u = 0; u < sign.size.width; ++u) {
        if (redness(u, v) < 30) continue;
        const bool is_letter = redness(u, v) > 150;
        ++texels[is_letter];
        lit[is_letter] += any_near(picture, Showroom::panel_pixel(distance, u + 0.5, v + 0.5),
                                   is_letter ? 1 + 256 / distance : 0, bright(Hue::red));
      }
    }
    REQUIRE(texels[1] > 50);
    CHECK(lit[1] > 0.85 * texels[1]);
    CHECK(lit[0] < 0.25 * texels[0]);
  }
}

TEST_CASE("key doors and their trim show the key's colour from across a dim room") {
  struct Key {
    std::string trim;
    int special;
    Hue hue;
  };
  Showroom open;
  for (const auto& [trim, special, hue] :
       {Key{"DOORBLU", 26, Hue::blue}, {"DOORYEL2", 27, Hue::yellow}, {"DOORRED", 28, Hue::red}}) {
    Showroom locked("STONE2", special);
    const auto in_hue = [wanted = hue](const IndexedPicture& picture) {
      return sum_over(picture, kScreen, bright(wanted));
    };
    CHECK(in_hue(open.view(Showroom::facing("BIGDOOR2", 600), "door")) == 0);
    CHECK(in_hue(locked.view(Showroom::facing("BIGDOOR2", 600), "door-" + trim)) > 200);
    CHECK(in_hue(open.view(Showroom::facing(trim, 600), "trim-" + trim)) > 200);
  }
}

TEST_CASE("what can be used is framed, unless it is hidden among walls like it") {
  const auto frame_of = [](int special, const std::string& panel) {
    Showroom room("STONE2", special, panel);
    const std::string title = fmt::format("usable-{}-{}", special, panel);
    return sum_over(room.view(Showroom::facing(panel, 300), title), kScreen, bright(Hue::teal));
  };
  CHECK(frame_of(11, "SW1COMP") > 400);
  CHECK(frame_of(0, "SW1COMP") == 0);
  CHECK(frame_of(11, "STONE2") == 0);
}

TEST_CASE("a dark room is dark, but not its monster, and fire outshines both") {
  Showroom room;
  const auto glare = [&](int light, std::string_view sprite) {
    Scene scene = view_from(-240, 0, 0);
    scene.sectors = {{.id = 0, .light = light}};
    scene.things = {thing_at(sprite, -40, 0)};
    scene.things->front().bright = sprite == "BAL1";
    scene.things->front().z = Fixed::from_int(sprite == "BAL1" ? 32 : 0);
    const IndexedPicture picture = room.view(scene, fmt::format("light-{}-{}", light, sprite));
    return std::pair(sum_over(picture, {0, 0, 200, 479}, luminance),
                     sum_over(picture, {312, 242, 328, 258}, luminance));
  };
  const auto [lit_walls, lit_monster] = glare(208, "TROO");
  const auto [dark_walls, dark_monster] = glare(96, "TROO");
  CHECK(dark_walls < 0.55 * lit_walls);
  CHECK(dark_monster > 0.7 * lit_monster);
  CHECK(glare(96, "BAL1").second > 1.5 * lit_monster);
}

TEST_CASE("a floor that hurts has bright signs that the same flat lacks where it is safe") {
  const auto is_warning = [](uint8_t color) {
    return bright(Hue::yellow)(color) || bright(Hue::green)(color);
  };
  Showroom room;
  const std::string flats[] = {"NUKAGE1", "LAVA1", "BLOOD1", "FWATER1", "SLIME01", "RROCK05"};
  for (const std::string& flat : flats) {
    CAPTURE(flat);
    Scene scene = view_from(-700, 0, 20);
    scene.sectors = {{.id = 0, .floor_flat = Name(flat)}};
    const IndexedPicture safe = room.view(scene, "floor-" + flat + "-safe");
    scene.sectors[0].special = 5;
    const IndexedPicture harmful = room.view(scene, "floor-" + flat + "-harmful");
    for (const Box band : {Box{200, 285, 639, 330}, Box{0, 380, 639, 479}}) {
      CHECK(sum_over(harmful, band, is_warning) > 900 + sum_over(safe, band, is_warning));
    }
  }
}

TEST_CASE("a red monster stands out from a red wall, near and far") {
  Showroom room("REDWALL");
  for (const int distance : {150, 300, 600}) {
    CAPTURE(distance);
    Scene scene = view_from(-40 - distance, 0, 0);
    const IndexedPicture empty = room.view(scene, "red-wall");
    scene.things = {thing_at("SARG", -40, 0)};
    scene.things->front().angle = Angle::from_degrees(180);
    const IndexedPicture picture = room.view(scene, fmt::format("red-monster-{}", distance));

    const Box body = Box::around(Showroom::panel_pixel(distance, 12, 76),
                                 Showroom::panel_pixel(distance, 52, 124));
    CHECK(sum_over(picture, body, luminance) > 3 * sum_over(empty, body, luminance));
  }
}

}  // namespace
}  // namespace vecdoom::test

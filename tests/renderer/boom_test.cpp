// Each of Boom's effects is held against a plain map that must look the same.

#include <doctest/doctest.h>

#include "renderer/blend_table.hpp"
#include "renderer/painter.hpp"
#include "renderer/renderer.hpp"
#include "support/floor_plan.hpp"
#include "support/scratch.hpp"
#include "support/surface_map.hpp"

namespace vecdoom::test {
namespace {

constexpr int kFakePlanes = 242;

/// A hall 512 wide, with a box ahead of a viewer at (0, 0).
FloorPlan hall_with(const FloorPlan::Sector& hall, const FloorPlan::Sector& box,
                    FloorPlan::Line rim = {}) {
  FloorPlan plan;
  plan.room({-256, -256}, {256, 256}, {plan.add(hall)});
  rim.back = plan.add(box);
  plan.pillar({96, -96}, {224, 96}, rim);
  return plan;
}

/// With a control room that does nothing, so that its nodes are those of a map with a real one.
FloorPlan as_twin(FloorPlan plan) {
  plan.add_control({});
  return plan;
}

Scene view_at_level(std::optional<uint8_t> level = complevel::kBoom) {
  Scene scene = view_from(0, 0, 3);
  scene.complevel = level;
  return scene;
}

/// A map, and what a scene shows of it.
struct Shot {
  Shot(const FloorPlan& plan, const Scene& scene, const WadFile& art = {})
      : game({small_game(), plan.build(), art}),
        seen(renderer::Renderer(game.resources, kDoomSize).render(scene)),
        picture(renderer::Painter(game.resources, kDoomSize).paint(seen)) {}

  const Plane& plane_at(int y) const {
    const Plane* plane = surface_map(seen).at(kDoomSize.width / 2, y).plane;
    REQUIRE(plane != nullptr);
    return *plane;
  }
  const Plane& ceiling() const { return plane_at(0); }
  const Plane& floor() const { return plane_at(kDoomSize.height - 1); }

  const Wall& wall_with_grate() const {
    const auto found = std::ranges::find_if(
        seen.walls, [](const Wall& wall) { return !wall.grate.texture.empty(); });
    REQUIRE(found != seen.walls.end());
    return *found;
  }

  LoadedGame game;
  Visibility seen;
  IndexedPicture picture;
};

int unlike_pixels(const Shot& a, const Shot& b) {
  int count = 0;
  for (size_t i = 0; i < a.picture.pixels.size(); ++i)
    count += a.picture.pixels[i] != b.picture.pixels[i] ? 1 : 0;
  return count;
}

std::string colormap_of_one_index(int index) {
  return std::string(256 * wad::kColormapCount, static_cast<char>(index));
}

TEST_CASE("a fake floor and ceiling are drawn in place of the real ones, from Boom's levels on") {
  FloorPlan plan = hall_with({}, {.floor = -96, .tag = 1});
  plan.add_control({kFakePlanes, 1, {.floor = -8, .ceiling = 90, .floor_flat = "CEILING"}});
  const FloorPlan shallow = as_twin(hall_with({}, {.floor = -8, .ceiling = 90}));
  const FloorPlan deep = as_twin(hall_with({}, {.floor = -96}));
  const Shot shot(plan, view_at_level());
  CHECK(unlike_pixels(shot, {shallow, view_at_level()}) == 0);
  CHECK(unlike_pixels(shot, {deep, view_at_level()}) > 1000);
  CHECK(unlike_pixels({plan, view_at_level(2)}, {deep, view_at_level(2)}) == 0);
  const Shot vanilla(plan, view_at_level({}));
  CHECK(unlike_pixels(vanilla, {deep, view_at_level({})}) == 0);
  CHECK(vanilla.game.warnings.at(0) == Mentions{"complevel"});
}

TEST_CASE("an eye beyond a fake plane sees the space there, with the control's flats and light") {
  const FloorPlan::Sector pool{.tag = 1};
  FloorPlan plan = hall_with(pool, pool);
  const int control = plan.add_control({kFakePlanes, 1, {50, 70, "CEILING", "FLOOR", 96}});
  Scene scene = view_at_level();

  const Shot below(plan, scene);
  CHECK(below.floor().height == Fixed{});
  CHECK(below.ceiling().height == Fixed::from_int(50) - Fixed{1});
  CHECK(below.floor().flat == Name("CEILING"));
  CHECK(below.floor().light == 96);
  CHECK(below.seen.walls.back().front.light == 96);

  scene.z = Fixed::from_int(100);
  const Shot above(plan, scene);
  CHECK(above.floor().height == Fixed::from_int(70) + Fixed{1});
  CHECK(above.ceiling().height == Fixed::from_int(128));
  CHECK(above.ceiling().flat == Name("FLOOR"));

  // The control sector moves, as in a rising flood.
  scene.sectors = {{.id = static_cast<uint32_t>(control), .ceiling = Fixed::from_int(120)}};
  const Shot between(plan, scene);
  CHECK(between.floor().height == Fixed::from_int(50));
  CHECK(between.floor().flat == Name("FLOOR"));
  CHECK(between.floor().light == 192);
}

TEST_CASE("a shut door that stands in water has no rows below the surface") {
  FloorPlan plan = hall_with({.floor = -64, .tag = 1}, {.floor = -64, .ceiling = -64});
  plan.add_control({kFakePlanes, 1, {.floor = -8}});
  Scene scene = view_at_level();
  scene.z = Fixed::from_int(20);
  const Shot shot(plan, scene);
  CHECK(std::ranges::count(surface_map(shot.seen).pixels, 1, &Surface::claims) == kDoomSize.area());
}

TEST_CASE("a thing is cut at a fake floor, and dropped if it is wholly under it") {
  FloorPlan plan = hall_with({}, {.floor = -40, .tag = 1});
  plan.add_control({kFakePlanes, 1, {.floor = 0}});
  Scene scene = view_at_level();
  scene.angle = {};
  scene.things = {thing_at("BAR1", 160, 0), thing_at("BAR1", 160, 40)};  // 32 high
  scene.things->front().z = Fixed::from_int(-16);
  const Shot shot(plan, scene);
  REQUIRE(shot.seen.sprites.size() == 1);
  // At a depth of 160 a map unit is a row, and the eye is 41 above the water.
  CHECK(std::abs(shot.seen.columns(shot.seen.sprites[0].clip)[0].bottom - (100 + 41)) <= 1);
}

TEST_CASE("a control side's names choose the colormap below, between and above the fake planes") {
  FloorPlan plan = hall_with({.tag = 1}, {.tag = 1});
  plan.add_control({kFakePlanes, 1, {50, 70}, "REDMAP", "COLORMAP", "WATERMAP"});
  constexpr int kRed = 0xe0;
  const WadFile art =
      WadFile().add("C_START").add("REDMAP", colormap_of_one_index(kRed)).add("C_END");
  const auto shot_from = [&](int height) {
    Scene scene = view_at_level();
    scene.z = Fixed::from_int(height);
    return std::make_unique<Shot>(plan, scene, art);
  };

  const auto above = shot_from(100);
  CHECK(std::ranges::count(above->picture.pixels, kRed) == kDoomSize.area());
  CHECK(above->seen.camera.tint == Tint{{255, 0, 0}, 255});
  CHECK(above->game.warnings.empty());
  CHECK(shot_from(60)->seen.camera.tint == Tint{});
  const Camera below = shot_from(20)->seen.camera;
  CHECK(below.colormap_lump == Name("WATERMAP"));
  CHECK(below.tint.strength > 0);
  CHECK(below.tint.color.red < below.tint.color.blue);
}

TEST_CASE("a light transfer changes one plane, and after Boom also the things on it") {
  FloorPlan plan = hall_with({}, {});  // tag 0 means every untagged sector
  plan.add_control({213, 0, {.light = 64}});
  Scene scene = view_at_level();
  scene.things = {thing_at("BAR1", 64, 0)};
  const Shot boom(plan, scene);
  CHECK(boom.floor().light == 64);
  CHECK(boom.ceiling().light == 192);
  CHECK(boom.seen.walls.back().front.light == 192);
  CHECK(boom.seen.sprites.at(0).light == 192);

  plan.add_control({261, 0, {.light = 96}});
  scene.complevel = complevel::kMbf;
  const Shot mbf(plan, scene);
  CHECK(mbf.ceiling().light == 96);
  CHECK(mbf.seen.sprites.at(0).light == 80);
}

TEST_CASE("a transferred sky is the side's upper texture, placed by its offsets") {
  const FloorPlan::Sector yard{.ceiling = 48, .ceiling_flat = "F_SKY1", .tag = 1};
  const auto with_sky = [&](int special, FloorPlan::Corner offset) {
    FloorPlan plan = hall_with(yard, yard);
    plan.add_control({.special = special, .tag = 1, .upper = "SKY3", .offset = offset});
    return plan;
  };
  Scene own_sky = view_at_level();
  own_sky.sky = Name("SKY3");
  const Shot usual(as_twin(hall_with(yard, yard)), own_sky);
  CHECK(unlike_pixels({with_sky(272, {0, 128}), view_at_level()}, usual) == 0);

  const Shot shifted(with_sky(272, {0, 138}), view_at_level());
  CHECK(shifted.picture.at(200, 20) == usual.picture.at(200, 30));
  const Shot mirrored(with_sky(271, {128, 0}), view_at_level(2));
  CHECK(mirrored.ceiling().shows == Name("SKY3"));
  CHECK(mirrored.ceiling().mirrored);
  CHECK(mirrored.ceiling().x_offset == Fixed::from_int(2));
}

TEST_CASE("a flat's offset moves it as a move of the viewer would, and only in that scene") {
  const LoadedGame game({small_game(), hall_with({}, {}).build()});
  renderer::Renderer renderer(game.resources, kDoomSize);
  renderer::Painter painter(game.resources, kDoomSize);
  const auto last_row = [&](const Scene& scene) {
    const auto& pixels = painter.paint(renderer.render(scene)).pixels;
    return std::vector(pixels.end() - kDoomSize.width, pixels.end());
  };
  const Scene still = view_at_level();
  Scene scrolled = still;
  scrolled.sectors = {
      {.id = 0, .floor_x_offset = Fixed::from_int(-5), .floor_y_offset = Fixed::from_int(3)}};
  Scene moved = still;
  moved.position = {Fixed::from_int(-5), Fixed::from_int(-3)};

  const auto before = last_row(still);
  CHECK(last_row(scrolled) == last_row(moved));
  CHECK(last_row(scrolled) != before);
  CHECK(last_row(still) == before);
}

TEST_CASE("a translucent grate or thing is blended by the table that applies to it") {
  // These tables show only what is behind, and only what is in front.
  std::string clear;
  std::string opaque;
  for (int i = 0; i < 256 * 256; ++i) {
    clear += static_cast<char>(i / 256);
    opaque += static_cast<char>(i);
  }
  const WadFile art = WadFile().add("TRANMAP", clear).add("SOLIDMAP", opaque);
  const Shot empty(hall_with({}, {}), view_at_level());
  FloorPlan panes = hall_with({}, {}, {.grate = "WALL", .tag = 7});
  const Shot solid(panes, view_at_level());
  REQUIRE(unlike_pixels(solid, empty) > 1000);

  SUBCASE("a line with no tag is itself translucent") {
    const FloorPlan plan = hall_with({}, {}, {.grate = "WALL", .special = 260});
    CHECK(unlike_pixels({plan, view_at_level(), art}, empty) == 0);
    const Shot mixed(plan, view_at_level());
    CHECK(mixed.wall_with_grate().translucent);
    // White over black is 168 in each channel, and the palette has 180, 180, 170.
    CHECK(renderer::BlendTable(mixed.game.resources, Name()).blend(255, 0) ==
          (5 << 5 | 5 << 2 | 2));
  }
  SUBCASE("a tag reaches other lines, and a middle texture may name the table") {
    panes.add_control({.special = 260, .tag = 7, .middle = "SOLIDMAP"});
    const Shot shot(panes, view_at_level(), art);
    CHECK(shot.wall_with_grate().blend_lump == Name("SOLIDMAP"));
    CHECK(unlike_pixels(shot, solid) == 0);
    CHECK(shot.game.warnings.empty());
  }
  SUBCASE("a thing") {
    Scene scene = view_at_level();
    scene.things = {thing_at("BAR1", 64, 0)};
    scene.things->front().translucent = true;
    const Shot shot(hall_with({}, {}), scene, art);
    CHECK(shot.seen.sprites.at(0).translucent);
    CHECK(unlike_pixels(shot, empty) == 0);
  }
}

TEST_CASE("the signs know generalized doors, locks and switches, and Boom's harmful floors") {
  const auto door = [](int special, std::optional<uint8_t> level) {
    const FloorPlan plan = hall_with({}, {.ceiling = 0}, {.special = special});
    const Wall wall = Shot(plan, view_at_level(level)).seen.walls.at(0);
    return std::pair(wall.usable, wall.lock);
  };
  constexpr int kPushed = 7;
  constexpr int kWalkedOver = 1;
  CHECK(door(0x3C00 | kPushed, complevel::kBoom) == std::pair(true, Lock::none));
  CHECK(door(0x3C00 | kWalkedOver, complevel::kBoom) == std::pair(false, Lock::none));
  CHECK(door(0x3800 | 5 << 6 | kPushed, complevel::kBoom) == std::pair(true, Lock::blue));
  CHECK(door(0x3800 | 7 << 6 | kPushed, complevel::kBoom) == std::pair(true, Lock::all));
  CHECK(door(0x3800 | kPushed, 2) == std::pair(false, Lock::none));
  CHECK(door(175, complevel::kBoom).first);
  CHECK(!door(175, {}).first);

  const auto harms = [](int special, std::optional<uint8_t> level) {
    const Shot shot(hall_with({}, {.special = special}), view_at_level(level));
    CHECK(!shot.floor().harmful);
    return shot.plane_at(150).harmful;
  };
  CHECK(harms(0x40, complevel::kBoom));
  CHECK(!harms(0x80 | 5, complevel::kBoom));  // a secret; beside such a bit, 5 means nothing
  CHECK(!harms(0x40, {}));
  CHECK(harms(0x1000, complevel::kMbf21));
  CHECK(!harms(0x1000, complevel::kMbf));
}

TEST_CASE("UMAPINFO gives a map its sky, unless the engine does not read it") {
  const FloorPlan plan = hall_with({.ceiling_flat = "F_SKY1"}, {.ceiling_flat = "F_SKY1"});
  const WadFile info = WadFile().add("UMAPINFO", R"(map E1M1 { skytexture = "SKY4" })");
  CHECK(Shot(plan, view_at_level(), info).ceiling().shows == Name("SKY4"));
  CHECK(Shot(plan, view_at_level({}), info).ceiling().shows == Name("SKY1"));
}

TEST_CASE("TNT1 is invisible without a warning, and an unknown texture is none with one") {
  Scene scene = view_at_level();
  scene.things = {thing_at("TNT1", 64, 0)};
  const Shot shot(hall_with({}, {}, {.texture = "-", .grate = "NOSUCH"}), scene);
  CHECK(unlike_pixels(shot, {hall_with({}, {}), view_at_level()}) == 0);
  CHECK(shot.game.warnings ==
        std::vector<std::string>{"E1M1: there is no texture NOSUCH; it is not drawn"});
}

TEST_CASE("a sprite may have sixteen rotations") {
  WadFile art = WadFile().add("SS_START");
  for (const char rotation : std::string_view("123456789ABCDEFG")) {
    art.add(std::string("SPINA") + rotation, patch_lump(noise({8, 8}, 1)));
  }
  art.add("SS_END");
  Scene scene = view_at_level();
  scene.things = {thing_at("SPIN", 64, 0)};
  scene.things->front().angle = Angle::from_degrees(180 - 20);
  CHECK(Shot(hall_with({}, {}), scene, art).seen.sprites.at(0).lump == Name("SPINA9"));
  scene.complevel.reset();
  CHECK(Shot(hall_with({}, {}), scene, art).seen.sprites.at(0).lump == Name("SPINA1"));
}

TEST_CASE("with Boom's ranges, a hall wider than Doom's angles reach has no gap") {
  FloorPlan plan;
  plan.room({-20000, -15000}, {20000, 15000}, {plan.add({.floor = -2000, .ceiling = 2000})});
  Scene scene = view_from(-19000, -14000, 40);
  scene.z = Fixed{};
  scene.complevel = complevel::kBoom;
  const Shot shot(plan, scene);
  CHECK(std::ranges::count(surface_map(shot.seen).pixels, 1, &Surface::claims) == kDoomSize.area());
  // The far corner is at 36.6 degrees, and so just right of the middle.
  const auto surfaces = surface_map(shot.seen);
  const MapPoint corner{Fixed::from_int(20000), Fixed::from_int(15000)};
  CHECK(surfaces.at(168, 100).wall->end == corner);
  CHECK(surfaces.at(171, 100).wall->start == corner);
}

TEST_CASE("a map looks the same with ZDoom's GL nodes") {
  FloorPlan plan = hall_with({}, {.floor = 24, .ceiling = 96});
  plan.path({{40, 120}, {90, 130}, {70, 190}, {40, 120}}, {0});
  const Shot classic(plan, view_at_level());
  for (const char* options : {"--gl-only --extended", "--gl-only --compress"}) {
    CAPTURE(options);
    const LoadedGame game({small_game(), plan.build(options)});
    renderer::Renderer renderer(game.resources, kDoomSize);
    const Visibility& seen = renderer.render(view_at_level());
    CHECK(renderer.map().has_gl_nodes);
    const auto ours = surface_map(seen).pixels;
    const auto theirs = surface_map(classic.seen).pixels;
    int unlike = 0;
    for (size_t i = 0; i < ours.size(); ++i)
      unlike += (ours[i].wall == nullptr) != (theirs[i].wall == nullptr) ? 1 : 0;
    CHECK(std::ranges::count(ours, 1, &Surface::claims) == kDoomSize.area());
    CHECK(unlike < 50);
  }
}

}  // namespace
}  // namespace vecdoom::test

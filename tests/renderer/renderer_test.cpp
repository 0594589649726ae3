#include "renderer/renderer.hpp"

#include <doctest/doctest.h>

#include "renderer/painter.hpp"
#include "renderer/trigonometry.hpp"
#include "support/floor_plan.hpp"
#include "support/scratch.hpp"
#include "support/surface_map.hpp"

namespace vecdoom::test {
namespace {

using renderer::Renderer;

/// A hall with a pillar, a dais under a lower ceiling, and a slanted wall.
WadFile furnished_hall() {
  FloorPlan plan;
  const int hall = plan.add({});
  const int dais = plan.add({.floor = 24, .ceiling = 96, .light = 128});
  plan.path({{0, 0}, {0, 512}, {400, 512}, {512, 350}, {512, 0}, {0, 0}}, {hall});
  plan.pillar({200, 100}, {264, 164}, {hall});
  plan.pillar({300, 250}, {420, 330}, {hall, dais});
  return plan.build();
}

int visible_pixels(const Visibility& visibility, const Sprite& sprite) {
  int pixels = 0;
  for (const Rows rows : visibility.columns(sprite.clip)) {
    if (!rows.empty()) pixels += rows.bottom - rows.top + 1;
  }
  return pixels;
}

}  // namespace

TEST_CASE("the computed tables are Doom's, bit for bit") {
  const auto& tables = renderer::Trigonometry::tables();
  uint32_t hash = 2166136261;
  const auto add = [&](const auto& table) {
    for (const auto entry : table) hash = (hash ^ entry.raw) * 16777619;  // FNV-1a, by words
  };
  add(tables.sines);
  add(tables.tangents);
  add(tables.arctangents);
  CHECK(hash == 0xddc6892c);
}

TEST_CASE("in a closed map every pixel has exactly one surface, at any size") {
  const LoadedGame game({small_game(), furnished_hall()});
  for (const Size size : {kDoomSize, kDisplaySize, Size{333, 77}, Size{1920, 1200}}) {
    Renderer renderer(game.resources, size);
    for (int degrees = 10; degrees<360; degrees += size.width> 1000 ? 360 : 50) {
      CAPTURE(size.width);
      CAPTURE(degrees);
      const auto map = surface_map(renderer.render(view_from(150, 220, degrees)));
      CHECK(std::ranges::count(map.pixels, 1, &Surface::claims) == size.area());
    }
  }
}

TEST_CASE("any size shows Doom's view, scaled by W/320 and H/200") {
  FloorPlan plan;
  plan.room({0, -1000}, {320, 1000}, {plan.add({})});
  const LoadedGame game({small_game(), plan.build()});
  for (const Size size : {kDoomSize, kDisplaySize, Size{1920, 1200}}) {
    Renderer renderer(game.resources, size);
    const Visibility& seen = renderer.render(view_from(0.001, 0, 0));
    REQUIRE(seen.walls.size() == 1);
    // At a distance of 320, a map unit is half a row of Doom's screen.
    const double scale = size.height / 400.0;
    const Rows rows = seen.columns(seen.walls[0].middle.region)[size.width / 2];
    CHECK(std::abs(rows.top - (size.height / 2.0 - (128 - 41) * scale)) <= 1);
    CHECK(std::abs(rows.bottom - (size.height / 2.0 + 41 * scale)) <= 1);
  }
}

TEST_CASE("a pitch shears the view and leaves the weapon") {
  const LoadedGame game({small_game(), furnished_hall()});
  Renderer renderer(game.resources, kDoomSize);
  Scene scene = view_from(50, 400, 0);
  scene.weapon = {{.sprite = Name("BAR1"), .x = Fixed::from_int(160), .y = Fixed::from_int(180)}};
  const Visibility level = renderer.render(scene);
  scene.pitch = 14.04F;  // a slope of a quarter
  const Visibility& raised = renderer.render(scene);

  const auto foot = [](const Visibility& seen) {
    return seen.columns(surface_map(seen).at(100, seen.camera.horizon).band->region).back().bottom;
  };
  CHECK(foot(raised) == foot(level) + 40);
  CHECK(raised.sprites.at(0).horizon == level.sprites.at(0).horizon);
}

TEST_CASE("there are no static limits: 400 visplanes and 3,000 sprites") {
  FloorPlan plan;
  const int hall = plan.add({.ceiling = 600});
  plan.room({-100, -1000}, {2000, 1000}, {hall});
  for (int i = 0; i < 400; ++i) {
    const FloorPlan::Corner at{600 + i / 20 * 50, -500 + i % 20 * 50};
    plan.pillar(at, {at.x + 40, at.y + 40},
                {hall, plan.add({.floor = i % 2, .ceiling = 600, .light = i / 2})});
  }
  const LoadedGame game({small_game(), plan.build()});
  Scene scene = view_from(-90, 0, 0);
  scene.z = Fixed::from_int(350);
  for (int i = 0; i < 3000; ++i) scene.things->push_back(thing_at("BAR1", 1700, i * 0.5 - 750));

  Renderer renderer(game.resources, kDisplaySize);
  const Visibility& seen = renderer.render(scene);
  CHECK(seen.planes.size() > 400);
  CHECK(seen.sprites.size() == 3000);
}

TEST_CASE("walls clip sprites, and sprites are layered far to near") {
  const LoadedGame game({small_game(), furnished_hall()});
  Renderer renderer(game.resources, kDoomSize);
  Scene scene = view_from(50, 132, 0);
  scene.things = {thing_at("BAR1", 150, 132), thing_at("BAR1", 350, 132),
                  thing_at("BAR1", 350, 196)};
  const Visibility& seen = renderer.render(scene);

  REQUIRE(seen.sprites.size() == 2);  // the pillar hides the second whole
  const Sprite& half_hidden = seen.sprites[seen.layers.at(0).index];
  const Sprite& near = seen.sprites[seen.layers.at(1).index];
  CHECK(half_hidden.y_scale < near.y_scale);
  CHECK(visible_pixels(seen, near) == near.clip.width() * kDoomSize.height);
  CHECK(!seen.columns(half_hidden.clip).front().empty());
  CHECK(seen.columns(half_hidden.clip).back().empty());
}

TEST_CASE("sky is one key, whatever its height and light") {
  FloorPlan plan;
  const int near = plan.add({.ceiling = 200, .ceiling_flat = "F_SKY1"});
  const int far = plan.add({.ceiling = 100, .ceiling_flat = "F_SKY1", .light = 96});
  plan.path({{200, -200}, {0, -200}, {0, 200}, {200, 200}}, {near});
  plan.path({{200, 200}, {400, 200}, {400, -200}, {200, -200}}, {far});
  plan.path({{200, 200}, {200, -200}}, {near, far});
  const LoadedGame game({small_game(), plan.build()});
  Renderer renderer(game.resources, kDoomSize);
  const Visibility& seen = renderer.render(view_from(10, 0, 0));

  const auto surfaces = surface_map(seen);
  for (int y = 0; y < 70; ++y) {
    const Plane* sky = surfaces.at(160, y).plane;
    REQUIRE(sky != nullptr);
    CHECK((sky->height == Fixed{} && sky->light == 0 && sky->shows == Name("SKY1")));
  }
}

TEST_CASE("a scene's changes last for that scene alone") {
  const LoadedGame game({small_game(), furnished_hall()});
  Renderer renderer(game.resources, kDoomSize);
  renderer::Painter painter(game.resources, kDoomSize);
  const Scene plain = view_from(50, 290, 0);
  Scene changed = plain;
  changed.sectors = {{.id = 1, .floor = Fixed::from_int(60)}, {.id = 1, .ceiling = Fixed{}}};
  changed.sides = {{.id = 3, .x_offset = Fixed::from_int(5)}};

  const IndexedPicture before = painter.paint(renderer.render(plain));
  CHECK(painter.paint(renderer.render(changed)) != before);
  CHECK(painter.paint(renderer.render(plain)) == before);
}

TEST_CASE("a scene that does not fit its map is refused by field") {
  const LoadedGame game({small_game(), furnished_hall()});
  Renderer renderer(game.resources, kDoomSize);
  Scene scene = view_from(50, 290, 0);
  scene.sectors = {{.id = 2}};
  CHECK(refusal([&] { renderer.render(scene); }) == Mentions{"sectors[0].id: 2 does not exist"});
  scene.sectors.clear();
  scene.checksum = renderer.map().checksum + 1;
  CHECK(refusal([&] { renderer.render(scene); }) == Mentions{"another version of E1M1"});
}

}  // namespace vecdoom::test

#include "renderer/painter.hpp"
#include "vectorize/stage.hpp"

namespace vecdoom::test {
namespace {

FloorPlan hall_with_pillar() {
  FloorPlan plan;
  const int hall = plan.add({});
  plan.room({-64, -512}, {512, 512}, {hall});
  plan.pillar({320, -128}, {384, -64}, {hall});
  return plan;
}

Scene view_with(float fov) {
  Scene scene = view_from(0, 0, 0);
  scene.fov = fov;
  return scene;
}

TEST_CASE("at any field of view, edges, art and things lie where the projection puts them") {
  Stage stage(hall_with_pillar());
  stage.art["FLOOR"] = grid(Hue::green);
  stage.art["BAR1A0"] = block(Hue::red);
  for (const float fov : {60.0F, 75.5F, 120.0F, 90.0F}) {
    CAPTURE(fov);
    Scene scene = view_with(fov);
    scene.things = {thing_at("BAR1", 200, 80)};
    stage.look(scene);
    CHECK(std::ranges::count(stage.surfaces.pixels, 1, &Surface::claims) == kDisplaySize.area());
    CHECK(lit_near(stage.picture(VectorKind::structure), stage.where(320, -128, 60), 1));
    CHECK(lit_near(stage.picture(VectorKind::sprite), stage.where(200, 88, 16), 1));
    const IndexedPicture floor = stage.picture(VectorKind::flat);
    CHECK(lit_near(floor, stage.where(136, -40, 0), 1));
    CHECK(!lit_near(floor, stage.where(144, -48, 0), 1));
  }
}

TEST_CASE("the field of view changes neither the weapon nor how far light reaches") {
  WadFile art = small_game();
  for (size_t i = 0; i < art["COLORMAP"].size(); ++i)
    art["COLORMAP"][i] = static_cast<char>(i / 256);
  Stage stage(hall_with_pillar(), art);
  stage.art["BAR1A0"] = block(Hue::red);
  renderer::Painter painter(stage.game.resources, kDisplaySize);
  const auto weapon_and_shade = [&](float fov) {
    Scene scene = view_with(fov);
    scene.weapon = {{.sprite = Name("BAR1"), .x = Fixed::from_int(60), .y = Fixed::from_int(180)}};
    stage.look(scene);
    return std::pair(stage.picture(VectorKind::sprite), painter.paint(*stage.seen).at(320, 240));
  };
  const auto usual = weapon_and_shade(90);
  REQUIRE(!stage.of_kind(VectorKind::sprite).empty());
  CHECK(weapon_and_shade(60) == usual);
  CHECK(weapon_and_shade(120) == usual);
}

TEST_CASE("the widest view of the widest picture shows a thing at its edge") {
  const LoadedGame game({small_game(), hall_with_pillar().build()});
  renderer::Renderer renderer(game.resources, Viewport{{1600, 400}, PixelShape::square});
  Scene scene = view_with(120);
  scene.things = {thing_at("BAR1", 90, 440)};
  CHECK(renderer.render(scene).sprites.size() == 1);
}

}  // namespace
}  // namespace vecdoom::test

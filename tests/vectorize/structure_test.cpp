#include "stage.hpp"

namespace vecdoom::test {
namespace {

/// One room from x = 0 to 600, cut in two at x = 300.
FloorPlan halves(const FloorPlan::Sector& far_half, int special = 0) {
  FloorPlan plan;
  const int near = plan.add({});
  const int far = plan.add(far_half);
  plan.path({{300, -200}, {0, -200}, {0, 200}, {300, 200}}, {near});
  plan.path({{300, 200}, {600, 200}, {600, -200}, {300, -200}}, {far});
  plan.path({{300, 200}, {300, -200}}, {.front = near, .back = far, .special = special});
  return plan;
}

FloorPlan room_with_pillar() {
  FloorPlan plan;
  const int room = plan.add({});
  plan.room({0, -300}, {600, 300}, {room});
  plan.pillar({200, -32}, {264, 32}, {room});
  return plan;
}

}  // namespace

TEST_CASE("a wall that the BSP split has no seam") {
  Stage stage(room_with_pillar());
  stage.look(view_from(300, 0, 0));
  REQUIRE(std::ranges::count(stage.seen->walls, Fixed::from_int(600),
                             [](const Wall& wall) { return wall.end.x; }) > 2);
  const IndexedPicture picture = stage.picture(VectorKind::structure);
  for (int x = 8; x < 632; ++x) CHECK(picture.at(x, 240) == 0);
  CHECK(stage.of_kind(VectorKind::structure).size() <= 6);
  CHECK(lit_near(picture, stage.where(600, 0, 0)));
  CHECK(lit_near(picture, stage.where(600, 0, 128)));
}

TEST_CASE("an empty portal draws nothing, and any change across one does") {
  const auto draws_floor_border = [](const FloorPlan::Sector& far_half) {
    Stage stage(halves(far_half));
    stage.look(view_from(50, 0, 0));
    const IndexedPicture picture = stage.picture(VectorKind::structure);
    CHECK(!lit_near(picture, stage.where(300, 200, 70)));  // the side wall goes straight on
    return lit_near(picture, stage.where(300, 0, 0));
  };
  CHECK(!draws_floor_border({}));
  CHECK(!draws_floor_border({.ceiling = 100}));
  CHECK(draws_floor_border({.floor = -16}));
  CHECK(draws_floor_border({.floor_flat = "CEILING"}));
  CHECK(draws_floor_border({.light = 96}));
}

TEST_CASE("a step has a line at its foot and at its top") {
  Stage stage(halves({.floor = 24}));
  stage.look(view_from(50, 0, 0));
  const IndexedPicture picture = stage.picture(VectorKind::structure);
  CHECK(lit_near(picture, stage.where(300, 0, 0), 1));
  CHECK(lit_near(picture, stage.where(300, 0, 24), 1));
  CHECK(!lit_near(picture, stage.where(300, 0, 12)));
}

TEST_CASE("a pillar shows its near faces and never its back") {
  Stage stage(room_with_pillar());
  stage.look(view_from(60, -110, 30));
  const IndexedPicture picture = stage.picture(VectorKind::structure);
  CHECK(lit_near(picture, stage.where(200, -32, 60)));
  CHECK(lit_near(picture, stage.where(200, 32, 60)));
  CHECK(lit_near(picture, stage.where(264, -32, 60)));
  CHECK(!lit_near(picture, stage.where(264, 32, 60)));
  CHECK(!lit_near(picture, stage.where(264, 10, 0)));
  CHECK(!lit_near(picture, stage.where(240, 32, 128)));
}

TEST_CASE("a line with one end hidden keeps the part that shows") {
  Stage stage(room_with_pillar());
  stage.look(view_from(20, -130, 30));
  const Pixel corner = stage.where(600, 300, 0);
  REQUIRE(stage.surfaces.at(corner.x, corner.y).wall->start.x == Fixed::from_int(200));

  const IndexedPicture picture = stage.picture(VectorKind::structure);
  CHECK(!lit_near(picture, corner));
  for (int y = -100; y <= 80; y += 20) CHECK(lit_near(picture, stage.where(600, y, 0), 1));
}

TEST_CASE("a BSP box that straddles the camera still gives its walls to the screen's edges") {
  // The camera stands beside the long alcove, which is a box of its own that reaches behind it.
  FloorPlan plan;
  const int hall = plan.add({});
  const int alcove = plan.add({.floor = 16});
  plan.path({{1000, 64}, {1000, -200}, {-1000, -200}, {-1000, 64}}, {hall});
  plan.path({{-1000, 64}, {-1000, 160}, {1000, 160}, {1000, 64}}, {alcove});
  plan.path({{-1000, 64}, {1000, 64}}, {hall, alcove});
  Stage stage(plan);
  for (const double degrees : {0.0, -20.0, 180.0}) {
    stage.look(view_from(0, 0, degrees));
    const IndexedPicture picture = stage.picture(VectorKind::structure);
    const double nearest = degrees == 0 ? 162 : degrees == 180 ? -162 : 350;
    CHECK(lit_near(picture, stage.where(nearest, 160, 16)));
    CHECK(lit_near(picture, stage.where(2 * nearest, 160, 128)));
  }
}

TEST_CASE("a locked door is framed in its key's colour") {
  for (const auto& [special, hue] : {std::pair{26, Hue::blue}, {27, Hue::yellow}, {28, Hue::red}}) {
    Stage stage(halves({.ceiling = 0}, special));
    stage.look(view_from(50, 0, 0));
    const IndexedPicture picture = stage.picture(VectorKind::structure);
    const auto in_hue = [wanted = hue](uint8_t color) {
      return color != 0 && hue_of({.color = color}) == wanted;
    };
    CHECK(any_near(picture, stage.where(300, 0, 128), 1, in_hue));
    CHECK(any_near(picture, stage.where(300, 200, 64), 1, in_hue));
  }
}

}  // namespace vecdoom::test

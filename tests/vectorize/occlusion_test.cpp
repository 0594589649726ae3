#include "stage.hpp"

namespace vecdoom::test {
namespace {

/// A room with a fence across it at x = 200, whose upright bars hide 8 texels of every 16.
struct FencedRoom : Stage {
  static FloorPlan plan() {
    FloorPlan plan;
    const int room = plan.add({});
    plan.room({0, -256}, {400, 256}, {room});
    plan.path({{200, 128}, {200, -128}}, {.front = room, .back = room, .grate = "SKY2"});
    return plan;
  }

  FencedRoom() : Stage(plan()) {
    art["BAR1A0"] = block(Hue::green);
    art["WALL"] = grid(Hue::steel);
    art["FLOOR"] = grid(Hue::brown);
    art::LineArt& fence = art["SKY2"] = {.size = {16, 128}};
    fence.shape.resize(16);
    std::fill_n(fence.shape.begin(), 8, std::vector<art::OpaqueRun>{{0, 128}});
    fence.strokes = {
        {.points = {{4, 0}, {4, 128}}, .color = color_of(Hue::red), .gap = 16, .endless = true}};
  }

  int pixels_within(Box box, std::optional<Hue> hue = {}) const {
    return count_pixels(list.vectors, [&](const Vector& vector, Pixel at) {
      return hue.value_or(hue_of(vector)) == hue_of(vector) &&
             !Box::around(at, at).within(box).empty();
    });
  }

  /// The inside of a barrel that stands at (x, y), seen from the west.
  Box barrel_at(double x, double y) const {
    return Box::around(where(x, y + 8, 32), where(x, y - 8, 0)).grown(-3);
  }
};

}  // namespace

TEST_CASE_FIXTURE(FencedRoom, "a sprite hides walls, floors, grates and other sprites") {
  Scene scene = view_from(20, 0, 0);
  scene.things = {thing_at("BAR1", 300, 4)};
  look(scene);
  const Box inside = barrel_at(130, 0);
  REQUIRE(pixels_within(inside, Hue::green) > 0);
  REQUIRE(pixels_within(inside, Hue::red) > 0);
  REQUIRE(pixels_within(inside, Hue::brown) > 0);

  scene.things->push_back(thing_at("BAR1", 130, 0));
  look(scene);
  CHECK(pixels_within(inside) == 0);
  CHECK(lit_near(picture(VectorKind::sprite), where(130, 8, 16)));
}

TEST_CASE_FIXTURE(FencedRoom, "a spectre hides nothing") {
  Scene scene = view_from(20, 0, 0);
  look(scene);
  const int without = pixels_within(barrel_at(130, 0));
  scene.things = {thing_at("BAR1", 130, 0)};
  scene.things->front().shadow = true;
  look(scene);
  CHECK(!of_kind(VectorKind::sprite).empty());
  CHECK(pixels_within(barrel_at(130, 0)) == without);
}

TEST_CASE_FIXTURE(FencedRoom, "a translucent sprite or grate hides nothing") {
  Scene scene = view_from(20, 0, 0);
  scene.things = {thing_at("BAR1", 130, 0)};
  Visibility glassy = renderer.render(scene);
  for (Wall& wall : glassy.walls) wall.translucent = true;
  glassy.sprites.at(0).translucent = true;
  draw(glassy);
  const size_t behind = of_kind(VectorKind::flat).size();
  glassy.layers.clear();
  draw(glassy);
  CHECK(of_kind(VectorKind::flat).size() == behind);
}

TEST_CASE_FIXTURE(FencedRoom, "a sprite behind a fence shows between its bars") {
  Scene scene = view_from(120, 0, 0);
  scene.things = {thing_at("BAR1", 210, 0)};
  look(scene);
  // Texel columns run south from y = 128, so a bar covers y = 0 to -8.
  const IndexedPicture sprites = picture(VectorKind::sprite);
  CHECK(lit_near(sprites, where(210, 4, 32)));
  CHECK(!lit_near(sprites, where(210, -4, 32)));
}

TEST_CASE_FIXTURE(FencedRoom, "the weapon and the HUD hide the view") {
  Scene scene = view_from(20, 0, 0);
  const Box under_weapon{310, 365, 330, 420};
  const Box under_text{20, 400, 200, 470};
  look(scene);
  REQUIRE(pixels_within(under_weapon) > 0);
  REQUIRE(pixels_within(under_text) > 0);

  scene.weapon = {{.sprite = Name("BAR1"), .x = Fixed::from_int(160), .y = Fixed::from_int(180)}};
  overlay_lines.hidden = {{20, 400, 200, 470}};
  look(scene);
  CHECK(pixels_within(under_weapon) == 0);
  CHECK(pixels_within(under_text) == 0);
}

TEST_CASE_FIXTURE(FencedRoom, "a budget takes decoration first and evenly, and says what it took") {
  Scene scene = view_from(20, 0, 0);
  scene.things = {thing_at("BAR1", 130, 0)};
  overlay_lines.lines = {{{0, 0}, {9, 0}, style_of(1)}};
  look(scene);
  const VectorList whole = list;
  const size_t essential =
      1 + of_kind(VectorKind::structure).size() + of_kind(VectorKind::sprite).size();
  const size_t budget = (whole.vectors.size() + essential) / 2;

  look(scene, budget);
  CHECK(list.vectors.size() <= budget);
  CHECK(std::ranges::is_sorted(list.vectors, {}, &Vector::kind));
  CHECK(list.left_out[0] + list.left_out[1] + list.left_out[2] == 0);
  CHECK(list.left_out[3] + list.left_out[4] == whole.vectors.size() - list.vectors.size());
  const auto left = static_cast<double>(pixels_within({0, 0, 319, 479}));
  CHECK(pixels_within({320, 0, 639, 479}) == doctest::Approx(left).epsilon(0.2));

  look(scene, essential);
  CHECK(list.vectors.size() == essential);
  CHECK(list.vectors.back().kind == VectorKind::sprite);
  look(scene, 1);
  CHECK(list.vectors == std::vector<Vector>{{.x1 = 9, .color = 1}});
}

}  // namespace vecdoom::test

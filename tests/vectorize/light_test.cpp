#include "renderer/lighting.hpp"
#include "stage.hpp"
#include "vectorize/surface_light.hpp"

namespace vecdoom::test {
namespace {

/// A hall that runs east from x = 0 to 2,000, and is 256 wide.
struct Hall : Stage {
  static FloorPlan plan() {
    FloorPlan plan;
    plan.room({0, -128}, {2000, 128}, {plan.add({.light = 144})});
    return plan;
  }

  Hall() : Stage(plan()) { art["WALL"] = grid(Hue::steel); }

  /// The mean level of the walls' lines and the black between them.
  double light_in(Box box) const {
    const IndexedPicture walls = picture(VectorKind::wall);
    const Palette palette = display_palette();
    double sum = 0;
    for (int y = box.top; y <= box.bottom; ++y) {
      for (int x = box.left; x <= box.right; ++x) sum += palette[walls.at(x, y)].blue;
    }
    return sum / ((box.right - box.left + 1) * (box.bottom - box.top + 1));
  }

  int brightest(VectorKind kind) const {
    int level = -1;
    for (const Vector& line : of_kind(kind)) level = std::max(level, level_of(line));
    return level;
  }
};

}  // namespace

TEST_CASE("a sector's light follows Doom's own tables at every depth") {
  for (const int extralight : {0, 2}) {
    const Camera camera{.extralight = extralight};
    for (int level = 0; level < 256; level += 16) {
      for (const int depth : {64, 100, 200, 400, 1000, 2000}) {
        const int colormap =
            renderer::Lighting(camera, level).at_scale(Fixed::from_int(160) / depth);
        CHECK(std::abs(vectorize::SectorLight(camera, level).at(depth) - (1 - colormap / 32.0F)) <
              0.04F);
      }
    }
  }
}

TEST_CASE_FIXTURE(
    Hall, "the far end of a dim hall is darker than its near end, though lines crowd there") {
  look(view_from(1800, 0, 0));
  const double near = light_in({260, 150, 380, 290});
  look(view_from(1200, 0, 0));
  CHECK(light_in({280, 205, 360, 255}) < 0.9 * near);
}

TEST_CASE("two walls of one lightness give about the same light, however many strokes they have") {
  const auto light_with = [](bool has_uprights, float lightness) {
    Hall hall;
    art::LineArt& wall = hall.art["WALL"];
    wall.lightness = lightness;
    std::erase_if(wall.strokes, [&](const art::Stroke& stroke) {
      return !has_uprights && stroke.points[0].u == stroke.points[1].u;
    });
    Scene scene = view_from(1850, 0, 0);
    scene.sectors = {{.id = 0, .light = 255}};
    hall.look(scene);
    return hall.light_in({100, 40, 540, 330});
  };
  CHECK(light_with(false, 0.08F) == doctest::Approx(light_with(true, 0.08F)).epsilon(0.3));
  CHECK(light_with(true, 0.16F) > 1.5 * light_with(true, 0.08F));
}

TEST_CASE_FIXTURE(Hall, "in a black room the edges show, and outshine the walls") {
  Scene scene = view_from(1800, 0, 0);
  scene.sectors = {{.id = 0, .light = 0}};
  look(scene);
  CHECK(brightest(VectorKind::structure) >= 3);
  CHECK(brightest(VectorKind::wall) == 0);
}

}  // namespace vecdoom::test

#include "vectorize/stage.hpp"

namespace vecdoom::test {

TEST_CASE("water that fills the view has lines on both sides of the horizon, as it has pixels") {
  FloorPlan plan;
  plan.room({-256, -256}, {256, 256}, {plan.add({.tag = 1})});
  plan.add_control({242, 1, {.floor = 90, .ceiling_flat = "F_SKY1"}});
  Stage stage(plan);
  stage.art["FLOOR"] = grid(Hue::green);
  Scene scene = view_from(0, 0, 0);
  scene.complevel = complevel::kBoom;
  stage.look(scene);
  const IndexedPicture lines = stage.picture(VectorKind::flat);
  for (const double height : {41.0 + 49, 41.0 - 49}) {
    CHECK(lit_near(lines, stage.where(136, 16, height), 1));
    CHECK(!lit_near(lines, stage.where(144, 16, height), 1));
  }
}

}  // namespace vecdoom::test

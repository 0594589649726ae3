#include "pipeline/pipeline.hpp"

#include <doctest/doctest.h>

#include "assets/wad/iwad.hpp"
#include "outputs/fpga/icebreaker/load.hpp"
#include "support/floor_plan.hpp"

namespace vecdoom::test {
namespace {

/// Freedoom's art on a map of our own, so that any version of it will do.
struct Arena {
  static wad::Archive archive() {
    FloorPlan plan;
    const int hall = plan.add({.ceiling = 400, .floor_flat = "FLOOR4_8", .ceiling_flat = "FLAT1"});
    plan.room({0, -900}, {1800, 900}, {.front = hall, .texture = "STARTAN3"});
    plan.pillar({300, -364}, {364, -300}, {.front = hall, .texture = "BROWN1"});
    wad::Archive archive;
    archive.add_file(wad::find_wad("freedoom1.wad"));
    archive.add_bytes("arena.wad", plan.build().bytes());
    return archive;
  }

  /// Rows of imps, seen from above so that all of them show.
  static Scene crowd(int count) {
    Scene scene = view_from(10, 0, 0);
    scene.z = Fixed::from_int(200);
    scene.overlay.hud = Hud{};
    for (int i = 0; i < count; ++i) {
      const int row = i / 20;
      scene.things->push_back(thing_at("TROO", 600 + 110 * row, 45 * (i % 20) - 430));
    }
    return scene;
  }

  wad::Resources resources{archive(), [](const std::string&) {}};
  art::Library art{resources};
};

size_t count_of(const VectorList& list, VectorKind kind) {
  return std::ranges::count(list.vectors, kind, &Vector::kind);
}

}  // namespace

TEST_CASE_FIXTURE(Arena, "a scene gives the same list whatever came before it") {
  pipeline::Pipeline fresh(resources, art, {});
  const VectorList first = fresh.frame(crowd(5));
  for (const auto kind : {VectorKind::hud, VectorKind::structure, VectorKind::sprite,
                          VectorKind::wall, VectorKind::flat}) {
    CHECK(count_of(first, kind) > 0);
  }

  art::Library other_art(resources);
  pipeline::Pipeline used(resources, other_art, {});
  used.frame(crowd(100));
  used.frame(view_from(900, 300, 123));
  CHECK(used.frame(crowd(5)) == first);
}

TEST_CASE_FIXTURE(Arena, "200 monsters fit the device, and each keeps its outline") {
  pipeline::Pipeline pipeline(resources, art, {});
  const Visibility& seen = pipeline.render(crowd(200));
  const VectorList& list = pipeline.vectorize(seen);
  REQUIRE(seen.sprites.size() == 200);
  CHECK(fpga::LoadPredictor().predict(list.vectors).fits());
  CHECK(list.left_out[static_cast<size_t>(VectorKind::structure)] == 0);

  std::vector<int> lines(seen.sprites.size());
  for (const Vector& vector : list.vectors) {
    if (vector.kind == VectorKind::sprite) ++lines.at(vector.owner);
  }
  CHECK(std::ranges::count(lines, 0) == 0);
}

TEST_CASE_FIXTURE(Arena, "lists shrink to the limits that a device tells") {
  pipeline::Pipeline pipeline(resources, art, {});
  const VectorList whole = pipeline.frame(crowd(20));
  for (const fpga::DeviceLimits& limits :
       {fpga::stock_limits(1'000'000), fpga::DeviceLimits{.max_vectors = 400},
        fpga::DeviceLimits{.max_active = 40}}) {
    fpga::LoadPredictor predictor(limits);
    REQUIRE(!predictor.predict(whole.vectors).fits());
    pipeline.fit_to(limits);
    const VectorList& list = pipeline.frame(crowd(20));
    CHECK(predictor.predict(list.vectors).fits());
    CHECK(count_of(list, VectorKind::hud) == count_of(whole, VectorKind::hud));
    CHECK(count_of(list, VectorKind::structure) == count_of(whole, VectorKind::structure));
  }
}

TEST_CASE_FIXTURE(Arena, "every vector lies on the screen, at any size and from anywhere") {
  for (const Size size : {Size{32, 20}, Size{333, 777}, Size{1920, 1200}}) {
    pipeline::Pipeline pipeline(resources, art, {.size = size});
    for (const double x : {0.0, 0.01, 299.99, 300.0, 595.0, -5000.0}) {
      Scene scene = crowd(3);
      scene.position = {Fixed::nearest(x), Fixed::from_int(x > 400 ? -430 : -300)};
      scene.z = Fixed::from_int(x == 0 ? 0 : 41);
      scene.pitch = x < 1 ? 60 : -20;
      CHECK(std::ranges::all_of(pipeline.frame(scene).vectors, [&](const Vector& vector) {
        return fpga::on_screen(vector, size);
      }));
    }
  }
}

}  // namespace vecdoom::test

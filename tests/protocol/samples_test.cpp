// Files that version 1 wrote or accepted. They must go on meaning the same.

#include <doctest/doctest.h>

#include "protocol/reading.hpp"

namespace vecdoom::test {
namespace {

Fixed units(double length) {
  return Fixed::nearest(length);
}

std::vector<Scene> sample_scenes() {
  const Scene camera{.map = Name("E1M1"), .position = {units(32), units(64)}};
  const Scene full{
      .map = Name("E1M1"),
      .checksum = 1234,
      .tic = 401,
      .position = {Fixed{68418381}, Fixed{-89048208}},
      .z = units(39.5),
      .angle = Angle::from_degrees(185.625),
      .pitch = -12.5,
      .extralight = 1,
      .colormap = 32,
      .sky = Name("SKY2"),
      .sectors = {{0, units(0), units(72.5), Name("FLAT1"), Name("FLAT2"), 150, 5}, {1}},
      .sides = {{5, units(12), units(0), Name("-"), Name("SW2COMP"), Name("STEP1")}},
      .texture_frames = {{Name("WFALL1"), Name("WFALL4")}},
      .flat_frames = {{Name("LAVA1"), Name("LAVA4")}},
      .things =
          std::vector{Thing{Name("POSS"), ']', MapPoint{units(-1216), units(1280)}, units(-32),
                            Angle::from_degrees(180), 0, true, true, 1, false, 7}},
      .weapon = {{Name("SHTG"), 'C', units(1.5), units(33.25), true, true}},
      .overlay = {Hud{87, 20, {50, 8, 0, 2}, 2, 7, 9, 3, R"(Say "1.0", twice.)"}}};
  const Scene title{
      .tic = 402,
      .things = std::vector<Thing>{},
      .overlay = {
          .screen = {{{Name("TITLEPIC"), -2, 3}}, {{"Paused", 10, 20}}, {{1, 2, 3, 4, 176}}}}};
  return {camera, full, title};
}

std::vector<VectorList> sample_lists() {
  return {{.vectors = {{10, 300, 90, 340, 77, VectorKind::flat, 3}}},
          {.size = {320, 200},
           .tic = 5,
           .tint = {{255, 1, 2}, 40},
           .vectors = {{0, 0, 319, 199, 255}},
           .left_out = {0, 0, 0, 4, 9, 1}}};
}

TEST_CASE("the sample traces and vector lists hold what they always have") {
  CHECK(frames_in<Scene>(sample("scenes.jsonl")) == sample_scenes());
  CHECK(frames_in<Scene>(sample("scenes.trace")) == sample_scenes());
  CHECK(frames_in<VectorList>(sample("vectors.jsonl")) == sample_lists());
  CHECK(frames_in<VectorList>(sample("vectors.bin")) == sample_lists());
}

TEST_CASE("the sample visibility holds what it always has, with its defaults filled in") {
  for (const char* name : {"visibility.jsonl", "visibility.bin"}) {
    const Visibility frame = frames_in<Visibility>(sample(name)).at(0);
    CHECK(frame.size == Size{32, 20});
    CHECK(frame.camera.position.x == units(-64));
    CHECK(frame.camera.horizon == 10);

    const Wall& wall = frame.walls.at(0);
    CHECK(wall.seg == 12);
    CHECK(wall.scale2 == units(0.5));
    CHECK(wall.back.value().ceiling == units(72));
    CHECK(wall.lock == Lock::red);
    CHECK(frame.columns(wall.window)[0] == Rows{0, 19});
    CHECK(frame.columns(wall.upper.region)[0].empty());
    CHECK(frame.columns(wall.upper.region)[1] == Rows{0, 3});
    CHECK(wall.upper.anchor == units(128));
    CHECK(wall.grate.anchor == units(72));
    CHECK(wall.middle.region.empty());

    CHECK(frame.columns(frame.planes.at(0).region)[0] == Rows{19, 19});
    CHECK(frame.columns(frame.planes.at(0).region)[2] == Rows{18, 19});
    CHECK(frame.planes.at(1).shows == Name("SKY1"));
    CHECK(frame.sprites.at(0).clip.width() == 3);
    CHECK(frame.layers.at(0).kind == Layer::Kind::grate);
    CHECK(frame.layers.at(1).kind == Layer::Kind::sprite);
  }
}

TEST_CASE("Boom's fields of a visibility are read back, and are left out where they are not set") {
  Visibility frame = frames_in<Visibility>(sample("visibility.bin")).at(0);
  const ScratchFolder folder;
  save(folder / "plain.jsonl", std::vector{frame});
  CHECK(read_file(folder / "plain.jsonl").find("translucent") == std::string::npos);

  frame.complevel = 0;
  frame.camera.colormap_lump = Name("FOGMAP");
  frame.camera.tint = {{1, 2, 3}, 4};
  frame.walls[0].translucent = frame.sprites[0].translucent = frame.planes[1].mirrored = true;
  frame.walls[0].blend_lump = Name("ADDMAP");
  frame.walls[0].lock = Lock::all;
  frame.walls[0].front.floor_light = 0;
  frame.planes[0].y_offset = units(-2.5);
  save(folder / "boom.jsonl", std::vector{frame});
  const Visibility read = frames_in<Visibility>(folder / "boom.jsonl").at(0);
  CHECK(read.complevel == 0);
  CHECK(read.camera.colormap_lump == Name("FOGMAP"));
  CHECK(read.camera.tint == frame.camera.tint);
  CHECK((read.walls[0].translucent && read.sprites[0].translucent && read.planes[1].mirrored));
  CHECK(read.walls[0].blend_lump == Name("ADDMAP"));
  CHECK(read.walls[0].lock == Lock::all);
  CHECK(read.walls[0].front == frame.walls[0].front);
  CHECK(read.planes[0].y_offset == units(-2.5));
}

TEST_CASE("what is written in either form is read back exactly") {
  std::vector<Scene> scenes = sample_scenes();
  scenes[0].position = {Fixed{INT32_MIN}, Fixed{INT32_MAX}};
  scenes[0].z = Fixed{1};
  scenes[0].angle = Angle{UINT32_MAX};
  scenes[0].sky = Name("\xff\"\\\n");
  scenes[1].complevel = complevel::kMbf21;
  scenes[1].sectors[1] = {.id = 1,
                          .floor_x_offset = units(1),
                          .floor_y_offset = units(-2),
                          .ceiling_x_offset = units(3.5),
                          .ceiling_y_offset = units(0)};
  scenes[1].things->front().translucent = true;
  const ScratchFolder folder;
  for (const char* name : {"out.jsonl", "OUT.JSONL", "out.trace", "out"}) {
    CAPTURE(name);
    save(folder / name, scenes);
    CHECK(frames_in<Scene>(folder / name) == scenes);
    save(folder / name, sample_lists());
    CHECK(frames_in<VectorList>(folder / name) == sample_lists());
  }
  CHECK(read_file(folder / "OUT.JSONL").starts_with('{'));
}

}  // namespace
}  // namespace vecdoom::test

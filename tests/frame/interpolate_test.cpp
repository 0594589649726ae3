#include "frame/interpolate.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace vecdoom {
namespace {

constexpr Fixed whole(int units) {
  return Fixed::from_int(units);
}

/// Everything that can glide stands at `step`.
Scene scene_at_step(int step) {
  const Fixed at = whole(step);
  return {.map = Name("E1M1"),
          .position = {at, -at},
          .z = at,
          .angle = Angle::from_degrees(step * 11.25 - 22.5),
          .pitch = static_cast<float>(step),
          .sectors =
              {{.id = 5, .floor = at, .ceiling = at, .floor_x_offset = at, .ceiling_y_offset = at}},
          .sides = {{.id = 9, .x_offset = at}},
          .things = {{{.position = {at, at}, .z = at, .id = 2}, {.position = {-at, at}, .id = 1}}},
          .weapon = {{.x = at, .y = at}}};
}

}  // namespace

TEST_CASE("everything glides, and the camera turns the short way through east") {
  const Scene from = scene_at_step(0);
  const Scene to = scene_at_step(8);
  for (int step = 0; step <= 8; ++step)
    CHECK(interpolate(from, to, step / 8.0) == scene_at_step(step));
  CHECK(interpolate(from, to, 7) == to);
}

TEST_CASE("things are matched by id, not by their order") {
  Scene from = scene_at_step(2);
  std::swap(from.things->front(), from.things->back());
  CHECK(interpolate(from, scene_at_step(6), 0.5) == scene_at_step(4));
}

TEST_CASE("every one of a crowd glides, however it was reordered") {
  Scene from = scene_at_step(0);
  Scene to = from;
  from.things->clear();
  for (int i = 1; i <= 20'000; ++i) {
    from.things->push_back({.position = {whole(i), {}}, .id = static_cast<uint32_t>(i) << 12});
  }
  to.things = from.things;
  for (Thing& thing : *to.things) thing.position.y = whole(8);
  std::ranges::reverse(*to.things);
  const Scene between = interpolate(from, to, 0.5);
  CHECK(std::ranges::all_of(*between.things,
                            [](const Thing& thing) { return thing.position.y == whole(4); }));
}

TEST_CASE("a thing that is new, nameless or teleported stands where it is") {
  Scene from = scene_at_step(0);
  Scene to = scene_at_step(8);
  Thing& thing = to.things->front();
  SUBCASE("new") {
    thing.id = 77;
  }
  SUBCASE("nameless") {
    thing.id = from.things->front().id = 0;
  }
  SUBCASE("teleported") {
    thing.position.y = whole(500);
  }
  const Scene between = interpolate(from, to, 0.5);
  CHECK(between.things->front() == thing);
  CHECK(between.position.x == whole(4));
}

TEST_CASE("nothing glides across a break") {
  Scene from = scene_at_step(0);
  Scene to = scene_at_step(8);
  SUBCASE("a teleport") {
    to.position.x = whole(65);
  }
  SUBCASE("a teleport across the whole map") {
    from.position.x = whole(-32760);
    to.position.x = whole(32760);
  }
  SUBCASE("another map") {
    to.map = Name("E1M2");
  }
  SUBCASE("an earlier tic") {
    from.tic = 1;
  }
  CHECK(interpolate(from, to, 0.5) == to);
}

}  // namespace vecdoom

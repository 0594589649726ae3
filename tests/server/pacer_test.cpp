#include <doctest/doctest.h>

#include "server/pacer.hpp"
#include "server/station.hpp"

namespace vecdoom::test {
namespace {

using server::Pacer;

/// The camera's angles in the frames made of ten seconds of scenes, `step` tics apart.
std::vector<double> paced_angles(int step, bool may_glide) {
  Pacer pacer;
  std::vector<double> angles;
  Pacer::Clock::time_point now{std::chrono::hours(1)};
  for (int n = 0; n < 350; ++n) {
    Scene scene = scene_at(n);
    scene.tic = n * step;
    pacer.add(scene, now, may_glide);
    const Pacer::Clock::time_point next_tic = now + kTic;
    while (pacer.due() && *pacer.due() < next_tic) {
      now = std::max(now, *pacer.due());
      angles.push_back(pacer.take(now).angle.degrees());
    }
    now = next_tic;
  }
  return angles;
}

TEST_CASE("35 scenes a second become 60 evenly spaced frames") {
  const std::vector<double> angles = paced_angles(1, true);
  CHECK(std::abs(std::ssize(angles) - 600) <= 1);
  for (size_t i = 3; i < angles.size(); ++i) {  // once the beat is found
    REQUIRE(angles[i] - angles[i - 1] == doctest::Approx(35.0 / 60).epsilon(0.01));
  }
}

TEST_CASE("a scene that does not follow on, or may not glide, is one frame") {
  for (const std::vector<double>& angles : {paced_angles(2, true), paced_angles(1, false)}) {
    REQUIRE(angles.size() == 350);
    CHECK(angles[100] == doctest::Approx(100));
  }
}

TEST_CASE("a first step from rest is shown as it arrives, and later ones on the beat") {
  Pacer pacer;
  Pacer::Clock::time_point now{std::chrono::hours(1)};
  Scene scene = scene_at(0);
  const auto next_tic = [&](int step) {
    pacer.add(scene, now, true);
    pacer.take(now += kTic - std::chrono::milliseconds(1));
    now += std::chrono::milliseconds(1);
    ++scene.tic;
    scene.position.x += Fixed::from_int(step);
  };
  next_tic(0);
  next_tic(3);
  Pacer starting = pacer;
  starting.add(scene, now, true);
  CHECK(starting.due() == now);
  CHECK(starting.take(now).position.x > scene_at(0).position.x);
  next_tic(3);
  pacer.add(scene, now, true);
  CHECK(pacer.due() > now);
}

TEST_CASE("in motion, and only then, the next scene does not bring a frame forward") {
  for (const int step : {0, 3}) {
    Pacer pacer;
    Pacer::Clock::time_point now{std::chrono::hours(1)};
    Scene scene = scene_at(0);
    const auto add_next = [&](int distance) {
      ++scene.tic;
      scene.position.x += Fixed::from_int(distance);
      pacer.add(scene, now, true);
    };
    add_next(0);
    add_next(step);
    pacer.take(now);
    CHECK(pacer.is_in_motion() == (step != 0));
    const auto due = pacer.due();
    now += std::chrono::milliseconds(1);
    add_next(3);
    CHECK((pacer.due() == due) == (step != 0));
  }
}

TEST_CASE("when scenes stop, the last one is reached and frames stop too") {
  Pacer pacer;
  const Pacer::Clock::time_point start{std::chrono::hours(1)};
  pacer.add(scene_at(1), start, true);
  pacer.add(scene_at(2), start, true);
  CHECK(pacer.take(start + kFramePeriod) != scene_at(2));
  CHECK(pacer.take(start + 2 * kFramePeriod) == scene_at(2));
  CHECK(!pacer.due());
}

}  // namespace
}  // namespace vecdoom::test

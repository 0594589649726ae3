#include <doctest/doctest.h>

#include <future>

#include "base/angle.hpp"
#include "base/cpu_time.hpp"
#include "base/fixed.hpp"
#include "base/name.hpp"
#include "base/thread_name.hpp"
#include "frame/palette.hpp"

using namespace vecdoom;

TEST_CASE("fixed-point products wrap and quotients saturate") {
  CHECK(Fixed::from_int(256) * Fixed::from_int(256) == Fixed{});
  CHECK(Fixed::from_int(3) / Fixed::from_int(2) == Fixed::nearest(1.5));
  CHECK((Fixed::from_int(1) / Fixed{}).raw == INT32_MAX);
  CHECK((Fixed::from_int(-16384) / Fixed::from_int(1)).raw == INT32_MIN);
}

TEST_CASE("angles outside one turn wrap") {
  CHECK(Angle::from_degrees(-270) == kQuarterTurn);
  CHECK(Angle::from_degrees(540) == kHalfTurn);
}

TEST_CASE("a name ignores case and whatever follows its NUL") {
  CHECK(Name(std::string_view("step1\0xy", 8)) == Name("STEP1"));
  CHECK(Name("A\x1b[").printable() == "A\\x1b[");
}

TEST_CASE("every hue is its own nearest, and no shade is black") {
  const Palette palette = display_palette();
  for (int index = 0; index < kHueCount; ++index) {
    const auto hue = static_cast<Hue>(index);
    CHECK(nearest_hue(palette[shade(hue, 0.5F)]) == hue);
    CHECK(palette[shade(hue, 2)] == color_of(hue));
    CHECK(palette[shade(hue, 0)] != Rgb{});
  }
}

TEST_CASE("a thread's CPU time goes under its name, and is still counted once it has ended") {
  constexpr std::chrono::milliseconds kWork{40};
  const auto work = [&] {
    name_this_thread("worker");
    while (cpu_time_of_this_thread() < kWork) continue;
    return cpu_times_by_thread();
  };
  CpuTimes during = std::async(std::launch::async, work).get();
  CHECK(during["worker"] >= kWork);
  CHECK(during.contains("main"));
  CpuTimes after = cpu_times_by_thread();
  CHECK(after["worker"] + after["other"] >= kWork - std::chrono::milliseconds(10));
}

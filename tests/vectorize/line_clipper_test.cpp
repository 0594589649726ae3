// The clipper on random masks, against the same masks read pixel by pixel.

#include "vectorize/line_clipper.hpp"

#include <doctest/doctest.h>
#include <hwy/targets.h>

#include <random>

namespace vecdoom::test {
namespace {

struct ClipTrial {
  static constexpr Size kScreen{150, 100};

  explicit ClipTrial(unsigned seed) : random(seed) {
    clipper.reset(kScreen);
    clipper.draw_into(left);
    clipper.surface.start(0);
    for (int x = 0; x < kScreen.width; ++x) {
      const Rows rows{static_cast<int16_t>(x * (seed % 3) / 8), static_cast<int16_t>(99 - x % 40)};
      clipper.surface.extend({&rows, 1});
    }
    clipper.surface.finish();
    for (int i = 0; i < 8; ++i) {
      const Pixel corner{static_cast<int>(up_to(150)), static_cast<int>(up_to(100))};
      boxes.push_back(Box::around(corner, corner).grown(i * 2));
      clipper.occlusion.add(boxes.back());
    }
  }

  float up_to(float most) { return std::uniform_real_distribution<float>(0, most)(random); }
  ScreenPoint any_point() { return {up_to(190) - 20, up_to(140) - 20}; }

  bool shows(Pixel at) const {
    return kScreen.contains(at.x, at.y) && clipper.surface.admitted(at.x).contains(at.y) &&
           std::ranges::all_of(boxes,
                               [&](Box box) { return box.within(Box::around(at, at)).empty(); });
  }

  /// Of the pixels between the rounded ends. At a tie either of the two will do.
  std::pair<int, int> shown_and_all(ScreenPoint from, ScreenPoint to) const {
    const auto rounded = [](ScreenPoint end) {
      return Pixel{static_cast<int>(std::floor(end.x + 0.5F)),
                   static_cast<int>(std::floor(end.y + 0.5F))};
    };
    const Pixel a = rounded(from);
    const Pixel b = rounded(to);
    const int steps = std::max({std::abs(b.x - a.x), std::abs(b.y - a.y), 1});
    int shown = 0;
    for (int i = 0; i <= steps; ++i) {
      const auto at = [&](double half) {
        return Pixel{static_cast<int>(std::floor(a.x + (b.x - a.x) * 1.0 * i / steps + half)),
                     static_cast<int>(std::floor(a.y + (b.y - a.y) * 1.0 * i / steps + half))};
      };
      shown += shows(at(0.497)) || shows(at(0.503));
    }
    return {shown, steps + 1};
  }

  std::vector<DrawnLine> drawn() {
    clipper.flush();
    return left.release();
  }

  std::mt19937 random;
  vectorize::LineClipper clipper;
  vectorize::AppendBuffer<DrawnLine> left;
  std::vector<Box> boxes;
};

}  // namespace

TEST_CASE("lines keep no pixel that is hidden, and nearly all of those that show") {
  for (unsigned seed = 0; seed < 6; ++seed) {
    ClipTrial trial(seed);
    int expected = 0;
    for (int i = 0; i < 200; ++i) {
      const ScreenPoint from = trial.any_point();
      const ScreenPoint to = between(from, trial.any_point(), i % 2 == 0 ? 1 : 0.1F);
      expected += trial.shown_and_all(from, to).first;
      trial.clipper.line(from, to, {});
    }
    int kept = 0;
    for (const DrawnLine& line : trial.drawn()) {
      const auto [shown, all] = trial.shown_and_all(line.from, line.to);
      CHECK(shown == all);
      kept += all;
    }
    CHECK(kept == doctest::Approx(expected).epsilon(0.03));
  }
}

TEST_CASE("a line is cut at the very pixel, and keeps its direction and its true ends") {
  ClipTrial trial(0);
  trial.clipper.reset(trial.kScreen);
  trial.clipper.surface.admit_all();
  trial.clipper.occlusion.add({64, 0, 79, 40});
  trial.clipper.line({140.25F, 32}, {3.75F, 32}, {});
  const std::vector<DrawnLine> lines = trial.drawn();
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].from.x == doctest::Approx(63));
  CHECK(lines[0].to == ScreenPoint{3.75F, 32});
  CHECK(lines[1].from == ScreenPoint{140.25F, 32});
  CHECK(lines[1].to.x == doctest::Approx(80));
}

TEST_CASE("lines that wait together are each cut by the surface that they were drawn on") {
  ClipTrial trial(0);
  trial.clipper.reset(trial.kScreen);
  for (const int left : {10, 80}) {
    trial.clipper.surface.start(left);
    trial.clipper.surface.extend(std::vector(20, Rows{5, 15}));
    trial.clipper.surface.finish();
    trial.clipper.line({0, 10}, {149, 10}, {});
  }
  const std::vector<DrawnLine> lines = trial.drawn();
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].from.x == doctest::Approx(8.51));
  CHECK(lines[0].to.x == doctest::Approx(30.49));
  CHECK(lines[1].from.x == doctest::Approx(78.51));
  CHECK(lines[1].to.x == doctest::Approx(100.49));
}

TEST_CASE("a line with an end that is no number, or is infinitely far, is not drawn") {
  ClipTrial trial(0);
  for (const float odd : {NAN, INFINITY, -INFINITY}) {
    trial.clipper.line({odd, 50}, {70, 50}, {});
    trial.clipper.line({70, 50}, {70, odd}, {});
  }
  CHECK(trial.drawn().empty());
}

TEST_CASE("every instruction set of this processor cuts lines alike") {
  const auto cut = [](int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    ClipTrial trial(1);
    for (int i = 0; i < 300; ++i) trial.clipper.line({75, 50}, trial.any_point(), {});
    return trial.drawn();
  };
  const std::vector<DrawnLine> best = cut(0);
  REQUIRE(best.size() > 300);
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) CHECK(cut(target) == best);
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace vecdoom::test

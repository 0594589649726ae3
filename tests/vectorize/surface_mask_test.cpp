// Rule 3, worked out pixel by pixel, against the mask that solves it once for each column.

#include "vectorize/surface_mask.hpp"

#include <doctest/doctest.h>

#include <random>

namespace vecdoom::test {
namespace {

struct MaskTrial {
  static constexpr Size kScreen{48, 32};

  /// A surface whose top and bottom wander by up to `roughness` rows a column.
  MaskTrial(unsigned seed, int roughness) : random(seed), x1(up_to(20)) {
    int top = up_to(15);
    int bottom = top + up_to(15);
    for (int columns = 1 + up_to(27); columns > 0; --columns) {
      owned.push_back({static_cast<int16_t>(top), static_cast<int16_t>(bottom)});
      const auto wander = [&](int row) { return row + up_to(2 * roughness) - roughness; };
      top = std::clamp(wander(top), 0, kScreen.height - 1);
      bottom = std::clamp(wander(bottom), top, kScreen.height - 1);
    }
  }

  int up_to(int most) { return static_cast<int>(random() % (most + 1)); }

  /// A slope in one of four directions, whose vanishing line is just beyond the surface.
  vectorize::Gradient receding(unsigned direction) {
    vectorize::Gradient nearness;
    (direction % 2 == 0 ? nearness.per_x : nearness.per_y) = direction % 4 < 2 ? 1 : -1;
    float least = 1e9;
    for (int x = x1; x < x1 + std::ssize(owned); ++x) {
      least = std::min({least, nearness.at(x, owned[x - x1].top),  //
                        nearness.at(x, owned[x - x1].bottom)});
    }
    nearness.at_origin = 0.5F + static_cast<float>(up_to(12)) - least;
    return nearness;
  }

  bool survives(Pixel sample, vectorize::Gradient nearness) const {
    for (int x = std::max(sample.x - 1, x1); x <= sample.x + 1 && x - x1 < std::ssize(owned); ++x) {
      for (int y = sample.y - 1; y <= sample.y + 1; ++y) {
        const bool behind = nearness.at(sample.x, sample.y) * 1.125F < nearness.at(x, y);
        if (owned[x - x1].contains(y) && !behind) return true;
      }
    }
    return false;
  }

  struct Faults {
    int leaked = 0;
    int lost = 0;
  };

  Faults faults(vectorize::Gradient nearness) const {
    vectorize::SurfaceMask mask;
    mask.reset(kScreen);
    mask.start(x1);
    mask.extend(owned);
    mask.finish(nearness);
    Faults found;
    for (int x = 0; x < kScreen.width; ++x) {
      const bool in_bounds = x >= mask.bounds().left && x <= mask.bounds().right;
      for (int y = 0; y < kScreen.height; ++y) {
        const bool admitted = in_bounds && mask.admitted(x).contains(y);
        const bool expected = survives({x, y}, nearness);
        found.leaked += admitted && !expected;
        found.lost += expected && !admitted;
      }
    }
    return found;
  }

  std::mt19937 random;
  int x1;
  std::vector<Rows> owned;
};

}  // namespace

TEST_CASE("a surface admits just the samples beside its pixels that are not behind them") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    MaskTrial trial(seed, 1);
    for (const auto nearness : {vectorize::SurfaceMask::kUniformDepth, trial.receding(seed)}) {
      const MaskTrial::Faults faults = trial.faults(nearness);
      CHECK(faults.leaked == 0);
      CHECK(faults.lost == 0);
    }
  }
}

TEST_CASE("a surface in shreds, which is kept as one run a column, admits no other sample") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    MaskTrial trial(seed, 9);
    CHECK(trial.faults(vectorize::SurfaceMask::kUniformDepth).leaked == 0);
    CHECK(trial.faults(trial.receding(seed)).leaked == 0);
  }
}

}  // namespace vecdoom::test

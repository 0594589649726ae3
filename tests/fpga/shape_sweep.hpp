#pragma once

namespace vecdoom::test {

struct SweepResult {
  int shapes = 0;
  int endpoint_unlit = 0;
  int broken = 0;
  int differs_reversed = 0;
  int too_far = 0;
  int spans_differ = 0;
};

/// Counts the shapes, up to `width` by `height`, that break each promise of the pixel rule.
SweepResult sweep_shapes(int width, int height);

}  // namespace vecdoom::test

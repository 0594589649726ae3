#include "assets/art/tracer/engraving/flow.hpp"

namespace vecdoom::art {
namespace {

/// The part of a structure tensor that has a direction.
struct Orientation {
  explicit Orientation(TexelGrid grid) : cosine(grid), sine(grid) {}

  /// Adds the direction of the level lines of `map`, by the square of its slope. Slopes are taken
  /// at the texels' corners: a central difference cannot see stripes that are one texel wide.
  void add(const ScalarMap& map, float weight) {
    for_each_cell(map.grid, [&](Cell cell) {
      const float falling = map[cell + Cell{1, 1}] - map[cell];
      const float rising = map[cell + Cell{1, 0}] - map[cell + Cell{0, 1}];
      cosine[cell] -= weight * falling * rising;
      sine[cell] += weight * (rising * rising - falling * falling) / 2;
    });
  }

  ScalarMap cosine;
  ScalarMap sine;
};

}  // namespace

FlowField::FlowField(const Raster& raster, float smoothing, bool may_snap) {
  Orientation fine(raster.grid);
  for (const ScalarMap& tone : raster.tones) fine.add(blur(tone, 0.5F), 1);
  constexpr float kHardEdge = 800;
  float square = 0;
  float total = 1e-3F;
  for_each_cell(raster.grid, [&](Cell cell) {
    // One hard edge must not steer all that is near it.
    const float strength = norm({fine.cosine[cell], fine.sine[cell]});
    const float gain = raster.opaque[cell] / std::sqrt(strength + kHardEdge);
    fine.cosine[cell] *= gain;
    fine.sine[cell] *= gain;
    square += std::abs(fine.cosine[cell]) - std::abs(fine.sine[cell]);
    total += gain * strength;
  });
  // Boxes and panels are ruled, and flesh is not.
  if (may_snap) snap_ = std::clamp((square / total - 0.15F) * 5.0F, 0.0F, 0.92F);

  Orientation outline(raster.grid);
  outline.add(
      blur(tabulate<float>(raster.grid, [&](Cell cell) { return raster.opaque[cell]; }), 0.9F),
      150);

  const auto combined = [&](ScalarMap Orientation::*part) {
    const ScalarMap both = tabulate<float>(
        raster.grid, [&](Cell cell) { return (fine.*part)[cell] + (outline.*part)[cell]; });
    const ScalarMap near = blur(both, smoothing);
    const ScalarMap far = blur(both, 3 * smoothing);
    return tabulate<float>(raster.grid, [&](Cell cell) { return near[cell] + 0.9F * far[cell]; });
  };
  cosine_ = combined(&Orientation::cosine);
  sine_ = combined(&Orientation::sine);
}

TexelPoint FlowField::direction(TexelPoint at, TexelPoint heading) const {
  const TexelPoint corner = at - TexelPoint{0.5F, 0.5F};
  constexpr float kLevelBias = 0.05F;  // decides where the picture is blank
  TexelPoint doubled =
      unit({interpolate(cosine_, corner) + kLevelBias, interpolate(sine_, corner)});
  if (std::abs(doubled.v) < snap_) doubled = {std::copysign(1.0F, doubled.u), 0};
  const TexelPoint along = unit(doubled.u > 0 ? TexelPoint{1 + doubled.u, doubled.v}
                                              : TexelPoint{doubled.v, 1 - doubled.u});
  return dot(along, heading) < 0 ? along * -1 : along;
}

}  // namespace vecdoom::art

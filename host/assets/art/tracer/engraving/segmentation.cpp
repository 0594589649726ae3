#include "assets/art/tracer/engraving/segmentation.hpp"

namespace vecdoom::art {
namespace {

/// Sums over the first points of a path. The error of any chord follows from two of them.
struct Moments {
  Light light{};
  double u = 0, v = 0, uu = 0, uv = 0, vv = 0;
};

/// Of the points between the sums `a` and `b`, from the line through `from` and `to`.
float mean_squared_distance(const Moments& a, const Moments& b, float count, TexelPoint from,
                            TexelPoint to) {
  const TexelPoint normal = perpendicular(to - from);
  const double offset = dot(normal, from);
  const double sum = normal.u * (b.u - a.u) + normal.v * (b.v - a.v);
  const double squares = normal.u * (normal.u * (b.uu - a.uu) + 2 * normal.v * (b.uv - a.uv)) +
                         normal.v * (normal.v * (b.vv - a.vv));
  return static_cast<float>((squares - 2 * offset * sum + count * offset * offset) /
                            (count * dot(normal, normal) + 1e-6F));
}

}  // namespace

std::vector<Chord> best_chords(const Path& dense, std::span<const Light> lights,
                               float cost_of_chord) {
  const auto place = [&](size_t i) { return dense[i] - dense.front(); };
  std::vector<Moments> sums(dense.size());
  for (size_t i = 1; i < dense.size(); ++i) {
    const auto [u, v] = place(i);
    const Moments& before = sums[i - 1];
    sums[i] = {before.light,      before.u + u,      before.v + v,
               before.uu + u * u, before.uv + u * v, before.vv + v * v};
    for (size_t channel = 0; channel < 3; ++channel)
      sums[i].light[channel] += (lights[i - 1][channel] + lights[i][channel]) / 2;
  }

  // For each point, the most that chords up to it can gain, and the last of those chords.
  std::vector<float> gains(dense.size());
  std::vector<Chord> endings(dense.size());
  for (size_t last = 1; last < dense.size(); ++last) {
    gains[last] = gains[last - 1];
    // The longer a chord, the fewer starts are worth trying.
    for (size_t first = last; first > 0;) {
      first -= std::min(first, 1 + (last - first) / 6);
      const auto count = static_cast<float>(last - first);
      const float stray =
          mean_squared_distance(sums[first], sums[last], count, place(first), place(last));
      if (stray > 0.3F) break;
      Chord chord{first, last};
      for (size_t channel = 0; channel < 3; ++channel)
        chord.light[channel] = (sums[last].light[channel] - sums[first].light[channel]) / count;
      const auto [red, green, blue] = chord.light;
      const float peak = std::max({red, green, blue});
      const float energy = (red * red + green * green + blue * blue) / 6 + peak * peak / 2;
      // Straying counts against all of a line's light, and even a dim line should keep its place.
      const float gain =
          gains[first] + count * ((energy + 0.05F) * (1 - 2.0F * stray)) - cost_of_chord;
      if (gain <= gains[last]) continue;
      gains[last] = gain;
      endings[last] = chord;
    }
  }

  std::vector<Chord> chords;
  for (size_t last = dense.size() - 1; last > 0;) {
    last = endings[last].last == 0 ? last - 1 : chords.emplace_back(endings[last]).first;
  }
  std::ranges::reverse(chords);
  return chords;
}

}  // namespace vecdoom::art

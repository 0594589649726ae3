#include "assets/art/tracer/tile/rivets.hpp"

#include <numeric>

namespace vecdoom::art {
namespace {

constexpr int kRivetRadius = 3;
constexpr size_t kMostSpots = 160;

struct Spot {
  Cell at;
  float contrast = 0;
  std::vector<float> look;  // the texels around it, with a mean of 0 and a norm of 1
};

/// How far a texel stands above, or below, the whole ring around it.
float spot_contrast(const ScalarMap& soft, Cell cell) {
  constexpr std::array<Cell, 8> kRing = {
      {{3, 0}, {-3, 0}, {0, 3}, {0, -3}, {2, 2}, {-2, 2}, {2, -2}, {-2, -2}}};
  float above = 255;
  float below = 255;
  for (const Cell offset : kRing) {
    above = std::min(above, soft[cell] - soft[cell + offset]);
    below = std::min(below, soft[cell + offset] - soft[cell]);
    if (std::max(above, below) < 6) return 0;
  }
  return std::max(above, below);
}

std::vector<float> look_at(const ScalarMap& lightness, Cell centre) {
  std::vector<float> look;
  for (int y = -kRivetRadius; y <= kRivetRadius; ++y) {
    for (int x = -kRivetRadius; x <= kRivetRadius; ++x)
      look.push_back(lightness[centre + Cell{x, y}]);
  }
  const float mean = std::accumulate(look.begin(), look.end(), 0.0F) / look.size();
  for (float& value : look) value -= mean;
  const float size = std::sqrt(std::inner_product(look.begin(), look.end(), look.begin(), 1.0F));
  for (float& value : look) value /= size;
  return look;
}

float spot_distance(TexelGrid grid, const Spot& a, const Spot& b) {
  return norm(grid.repeat_near(a.at.centre(), b.at.centre()) - b.at.centre());
}

/// The strongest spots, no two of them on one rivet.
std::vector<Spot> find_spots(const ScalarMap& lightness) {
  const ScalarMap soft = blur(lightness, 0.7F);
  std::vector<Spot> all;
  for_each_cell(soft.grid, [&](Cell cell) {
    const float contrast = spot_contrast(soft, cell);
    if (contrast > 0) all.push_back({cell, contrast, {}});
  });
  std::ranges::stable_sort(all, std::greater{}, &Spot::contrast);
  std::vector<Spot> spots;
  for (Spot& spot : all) {
    const auto overlaps = [&](const Spot& other) {
      return spot_distance(soft.grid, spot, other) < 6.5F;
    };
    if (std::ranges::any_of(spots, overlaps)) continue;
    spot.look = look_at(lightness, spot.at);
    spots.push_back(std::move(spot));
    if (spots.size() == kMostSpots) break;
  }
  return spots;
}

}  // namespace

std::vector<TexelPoint> find_rivets(const ScalarMap& lightness) {
  const std::vector<Spot> spots = find_spots(lightness);
  std::vector<TexelPoint> rivets;
  for (const Spot& spot : spots) {
    int fellows = 0;

    for (const Spot& other : spots) {
      if (&other == &spot || (other.at.x != spot.at.x && other.at.y != spot.at.y)) continue;
      if (std::inner_product(spot.look.begin(), spot.look.end(), other.look.begin(), 0.0F) <
          0.66F) {
        continue;
      }
      // Whole patches repeat too, but at multiples of 32 texels.
      const int apart = static_cast<int>(spot_distance(lightness.grid, spot, other));
      fellows += apart % 32 != 0 && apart <= 56;
    }
    if (fellows >= 3) rivets.push_back(spot.at.centre());
  }
  return rivets;
}

}  // namespace vecdoom::art

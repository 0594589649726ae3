#include "outputs/beam/path.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "outputs/beam/nearest_order.hpp"
#include "outputs/beam/strokes.hpp"

namespace vecdoom::beam {
namespace {

constexpr int kZonesAcross = 4;
constexpr int kZoneCount = kZonesAcross * kZonesAcross;

/// The zones row by row from the top left, each with its place in the tour. The tour is a Moore
/// curve, which starts and ends beside kHome.
constexpr std::array<uint8_t, kZoneCount> kTour = {1, 0, 15, 14,  //
                                                   2, 3, 12, 13,  //
                                                   5, 4, 11, 10,  //
                                                   6, 7, 8,  9};

int place_in_tour(BeamPoint at) {
  const auto cell = [](float share) {
    return std::clamp(static_cast<int>((share + 1) * kZonesAcross / 2), 0, kZonesAcross - 1);
  };
  return kTour[cell(-at.y / kTopRight.y) * kZonesAcross + cell(at.x / kTopRight.x)];
}

/// One pass of 2-opt: draws a short run of strokes backward wherever that shortens its two jumps.
/// Nearest-first order skips some strokes and must come back for them; this mends most of that.
void reverse_runs(std::span<DirectedStroke> strokes) {
  constexpr size_t kLongestRun = 24;
  for (size_t first = 0; first < strokes.size(); ++first) {
    const BeamPoint before = first == 0 ? kHome : strokes[first - 1].end;
    float way_in = length(strokes[first].start - before);
    for (size_t last = first; last < std::min(first + kLongestRun, strokes.size()); ++last) {
      const BeamPoint after = last + 1 == strokes.size() ? kHome : strokes[last + 1].start;
      const float new_way_in = length(strokes[last].end - before);
      const float saved = way_in + length(after - strokes[last].end) - new_way_in;
      if (saved <= 0 || saved <= length(after - strokes[first].start)) continue;
      const std::span<DirectedStroke> run = strokes.subspan(first, last - first + 1);
      std::ranges::reverse(run);
      for (DirectedStroke& stroke : run) stroke.turn_round();
      way_in = new_way_in;
    }
  }
}

void append(BeamPath& path, const DirectedStroke& stroke, float bridge) {
  const std::span<const Move> moves = stroke.moves;
  const float gap = path.empty() ? INFINITY : length(stroke.start - path.back().to);
  if (gap > bridge) {
    path.push_back({stroke.start, {}});
  } else if (gap > 0) {
    path.push_back({stroke.start, path.back().color});
  }
  if (!stroke.backward) {
    path.insert(path.end(), moves.begin() + 1, moves.end());
    return;
  }
  for (size_t i = moves.size() - 1; i > 0; --i) path.push_back({moves[i - 1].to, moves[i].color});
}

}  // namespace

BeamPath plan_path(const VectorList& list, float bridge, Order order) {
  const BeamPath joined = joined_strokes(unplanned_path(list));

  std::array<std::vector<DirectedStroke>, kZoneCount> zones;
  for (auto first = joined.begin(); first != joined.end();) {
    const auto end = std::find_if_not(first + 1, joined.end(), std::mem_fn(&Move::is_lit));
    const DirectedStroke stroke{first->to, (end - 1)->to, {first, end}};
    zones[order == Order::steady ? place_in_tour((stroke.start + stroke.end) * 0.5F) : 0].push_back(
        stroke);
    first = end;
  }

  std::vector<DirectedStroke> strokes;
  for (std::vector<DirectedStroke>& zone : zones) {
    order_by_nearest(zone, strokes.empty() ? kHome : strokes.back().end);
    strokes.insert(strokes.end(), zone.begin(), zone.end());
  }
  reverse_runs(strokes);

  BeamPath path;
  path.reserve(joined.size());
  for (const DirectedStroke& stroke : strokes) append(path, stroke, bridge);
  return path;
}

BeamPath unplanned_path(const VectorList& list) {
  const Palette palette = display_palette(list.tint);
  const auto place = [&](ScreenPoint at) {
    const auto share = [](float pixel, int pixels) {
      return std::clamp(2 * pixel / float(pixels - 1) - 1, -1.0F, 1.0F);
    };
    return BeamPoint{share(at.x, list.size.width) * kTopRight.x,
                     -share(at.y, list.size.height) * kTopRight.y};
  };
  BeamPath path;
  path.reserve(2 * list.vectors.size());
  for (const Vector& vector : list.vectors) {
    const Move line{place(list.to(vector)), list.color_of(vector, palette)};
    if (!line.is_lit()) continue;
    path.push_back({place(list.from(vector)), {}});
    path.push_back(line);
  }
  return path;
}

Travel travel_of(const BeamPath& path) {
  Travel travel;
  BeamPoint beam = kHome;
  for (const Move& move : path) {
    (move.is_lit() ? travel.lit : travel.dark) += length(move.to - beam);
    travel.jumps += !move.is_lit();
    beam = move.to;
  }
  return travel;
}

}  // namespace vecdoom::beam

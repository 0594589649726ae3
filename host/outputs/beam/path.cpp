#include "outputs/beam/path.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "outputs/beam/strokes.hpp"

namespace vecdoom::beam {
namespace {

constexpr int kZonesAcross = 4;
constexpr int kZoneCount = kZonesAcross * kZonesAcross;

/// Each zone's turn, from the top left: a Moore curve, which starts and ends beside kHome.
constexpr std::array<uint8_t, kZoneCount> kTurns = {1, 0, 15, 14,  //
                                                    2, 3, 12, 13,  //
                                                    5, 4, 11, 10,  //
                                                    6, 7, 8,  9};

int turn_of(BeamPoint at) {
  const auto cell = [](float share) {
    return std::clamp(static_cast<int>((share + 1) * kZonesAcross / 2), 0, kZonesAcross - 1);
  };
  return kTurns[cell(-at.y / kTopRight.y) * kZonesAcross + cell(at.x / kTopRight.x)];
}

/// A stroke, as one way of drawing it: from `start` to `end`.
struct Leg {
  BeamPoint start;
  BeamPoint end;
  std::span<const Move> moves;
  bool backward = false;

  void turn_round() {
    std::swap(start, end);
    backward = !backward;
  }
};

/// Puts the nearest end first, again and again. Ties go to the earlier stroke.
void order_by_nearest(std::span<Leg> legs, BeamPoint beam) {
  for (; !legs.empty(); legs = legs.subspan(1)) {
    Leg* best = legs.data();
    float least = INFINITY;
    for (Leg& leg : legs) {
      const float squared =
          std::min(dot(leg.start - beam, leg.start - beam), dot(leg.end - beam, leg.end - beam));
      if (squared < least) {
        least = squared;
        best = &leg;
      }
    }
    if (dot(best->start - beam, best->start - beam) > least) best->turn_round();
    beam = best->end;
    std::swap(legs.front(), *best);
  }
}

/// One pass of 2-opt: draws a short run of strokes backward wherever that shortens its two jumps.
/// The nearest-first order strands strokes that it passed by, and this gathers most of them in.
void reverse_runs(std::span<Leg> legs) {
  constexpr size_t kLongestRun = 24;
  for (size_t first = 0; first < legs.size(); ++first) {
    const BeamPoint before = first == 0 ? kHome : legs[first - 1].end;
    float way_in = length(legs[first].start - before);
    for (size_t last = first; last < std::min(first + kLongestRun, legs.size()); ++last) {
      const BeamPoint after = last + 1 == legs.size() ? kHome : legs[last + 1].start;
      const float new_way_in = length(legs[last].end - before);
      const float saved = way_in + length(after - legs[last].end) - new_way_in;
      if (saved <= 0 || saved <= length(after - legs[first].start)) continue;
      const std::span<Leg> run = legs.subspan(first, last - first + 1);
      std::ranges::reverse(run);
      for (Leg& leg : run) leg.turn_round();
      way_in = new_way_in;
    }
  }
}

void append(BeamPath& path, const Leg& leg, float bridge) {
  const std::span<const Move> moves = leg.moves;
  const float gap = path.empty() ? INFINITY : length(leg.start - path.back().to);
  if (gap > bridge) {
    path.push_back({leg.start, {}});
  } else if (gap > 0) {
    path.push_back({leg.start, path.back().color});
  }
  if (!leg.backward) {
    path.insert(path.end(), moves.begin() + 1, moves.end());
    return;
  }
  for (size_t i = moves.size() - 1; i > 0; --i) path.push_back({moves[i - 1].to, moves[i].color});
}

}  // namespace

BeamPath plan_path(const VectorList& list, float bridge, Order order) {
  const BeamPath strokes = joined_strokes(unplanned_path(list));

  std::array<std::vector<Leg>, kZoneCount> zones;
  for (auto first = strokes.begin(); first != strokes.end();) {
    const auto end = std::find_if_not(first + 1, strokes.end(), std::mem_fn(&Move::is_lit));
    const Leg leg{first->to, (end - 1)->to, {first, end}};
    zones[order == Order::steady ? turn_of((leg.start + leg.end) * 0.5F) : 0].push_back(leg);
    first = end;
  }

  std::vector<Leg> legs;
  for (std::vector<Leg>& zone : zones) {
    order_by_nearest(zone, legs.empty() ? kHome : legs.back().end);
    legs.insert(legs.end(), zone.begin(), zone.end());
  }
  reverse_runs(legs);

  BeamPath path;
  path.reserve(strokes.size());
  for (const Leg& leg : legs) append(path, leg, bridge);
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

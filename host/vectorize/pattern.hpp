#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>
#include <vector>

#include "assets/art/source.hpp"
#include "vectorize/segment_pack.hpp"

namespace vecdoom::vectorize {

/// Pixels that a stroke needs beside it, and along it, to read as detail and not as mush.
inline constexpr float kClearance = 5;
inline constexpr float kLegibleLength = 1.9F * kClearance;

struct TexelBox {
  art::TexelPoint low{INFINITY, INFINITY};
  art::TexelPoint high{-INFINITY, -INFINITY};

  void include(art::TexelPoint point) {
    low = {std::min(low.u, point.u), std::min(low.v, point.v)};
    high = {std::max(high.u, point.u), std::max(high.v, point.v)};
  }
  art::TexelPoint center() const { return {(low.u + high.u) / 2, (low.v + high.v) / 2}; }
};

/// A stroke with what its rank needs worked out. The rank is the lesser of `gap` and `length`, each
/// times the pixels that a texel covers in its direction.
struct MeasuredStroke {
  const art::Stroke* stroke = nullptr;
  art::TexelPoint center;
  art::TexelPoint direction;  // of unit length
  float gap = 0;
  float length = 0;

  /// The rank's square is at most this times the pixels in one texel's area.
  float reach() const { return gap * length; }
};

/// A LineArt, arranged for projection.
struct Pattern {
  explicit Pattern(const art::LineArt& source, bool tiles);

  const art::LineArt& art;
  std::vector<MeasuredStroke> strokes;  // by falling reach, so that a far tile stops early
  std::vector<MeasuredStroke> endless;  // lines that run on through every tile
  std::vector<SegmentPack> packs;       // the strokes again, piece by piece
  TexelBox bounds;                      // of the strokes
  float widest_endless_gap = 0;
  std::vector<float> significances;  // of the outlines' points, the greatest first
};

class Patterns {
 public:
  explicit Patterns(art::Source& art);

  /// Forgets the art that its source has replaced. Patterns that were found before may be gone.
  void refresh();

  /// Null if there is no such art.
  const Pattern* find(art::Use use, Name name);

  /// Warning signs for a floor that hurts, in one of two colours.
  const Pattern& hazard(bool green) const { return hazards_[green ? 1 : 0]; }

 private:
  art::Source& art_;
  uint64_t revision_ = 0;
  std::array<std::unordered_map<Name, Pattern>, art::kUseCount> patterns_;
  std::array<art::LineArt, 2> hazard_art_;
  std::array<Pattern, 2> hazards_;
};

}  // namespace vecdoom::vectorize

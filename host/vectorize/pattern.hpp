#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <unordered_map>
#include <vector>

#include "assets/art/source.hpp"
#include "base/lookup_cache.hpp"
#include "base/working_set.hpp"
#include "vectorize/repeat.hpp"
#include "vectorize/segment_pack.hpp"
#include "vectorize/sprite_shape.hpp"
#include "vectorize/surface_light.hpp"

namespace vecdoom::vectorize {

/// Pixels that a stroke needs beside it, and along it, to read as detail and not as mush.
inline constexpr float kClearance = 5;
inline constexpr float kLegibleLength = 1.9F * kClearance;

/// A stroke with what its rank needs worked out. The rank is the lesser of `gap` and `length`, each
/// times the pixels that a texel covers in its direction.
struct MeasuredStroke {
  const art::Stroke* stroke = nullptr;
  art::TexelPoint center;
  art::TexelPoint direction;  // of unit length
  float gap = 0;
  float length = 0;
  float drawn_length = 0;  // of the whole stroke, in texels

  /// The rank's square is at most this times the pixels in one texel's area.
  float reach() const { return gap * length; }
  /// The rank is at most this times the most pixels that a texel covers in any direction.
  float side() const { return std::min(gap, length); }
};

/// A LineArt, arranged for projection.
struct Pattern {
  explicit Pattern(const art::LineArt& source, bool tiles);

  /// All but the packs, of which a frame reads few.
  void add_to(WorkingSet& working_set) const;

  const art::LineArt& art;
  PackedStrokes strokes;
  std::vector<MeasuredStroke> endless;  // lines that run on through every tile
  float widest_endless_gap = 0;
  Exposure exposure;  // of a pattern that tiles
  SpriteShape shape;
  const art::Outline* main_outline = nullptr;  // the largest, which alone has cheaper forms
  std::vector<float> significances;            // of its points, the greatest first
  mutable uint64_t last_frame = 0;             // in which it was found
};

class Patterns {
 public:
  explicit Patterns(art::Source& art);

  /// Forgets the art that its source has replaced, or that this engine repeats in another way.
  /// Patterns that were found before may be gone.
  void start_frame(Repeating repeating);

  /// Null if there is no such art.
  const Pattern* find(art::Use use, Name name);

  /// Warning signs for a floor that hurts, in one of two colours.
  const Pattern& hazard(bool green) const { return hazards_[green ? 1 : 0]; }

 private:
  struct Known {
    Known(const art::LineArt& original, art::Use use, Repeating repeating);

    const art::LineArt* source;
    std::optional<art::LineArt> repeated;
    Pattern pattern;
  };

  const Pattern* find_or_make(art::Use use, Name name);

  art::Source& art_;
  uint64_t revision_ = 0;
  uint64_t frame_ = 0;
  Repeating repeating_ = Repeating::vanilla;
  std::array<std::unordered_map<Name, Known>, art::kUseCount> patterns_;
  std::array<LookupCache<Pattern>, art::kUseCount> recent_;
  std::array<art::LineArt, 2> hazard_art_;
  std::array<Pattern, 2> hazards_;
  WorkingSet working_set_;
};

}  // namespace vecdoom::vectorize

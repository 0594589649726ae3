#pragma once

#include <array>
#include <span>
#include <vector>

#include "frame/vector_list.hpp"
#include "vectorize/screen_geometry.hpp"

namespace vecdoom::vectorize {

/// The budget keeps the lines of highest rank. Decoration ranks by its projected size, in units of
/// the few pixels that detail needs to read, and fades as it nears the lowest rank that is kept.
namespace rank {
inline constexpr float kFaintest = 0.8F;
inline constexpr float kFull = 1.4F;
inline constexpr float kBestDecoration = 999;
// Each of these is the start of a tier a thousand wide.
inline constexpr float kOutline = 1000;
inline constexpr float kStructure = 2000;

inline float in_tier(float tier, float merit) {
  return tier + std::min(merit, kBestDecoration);
}
}  // namespace rank

struct LineStyle {
  VectorKind kind = VectorKind::structure;
  Hue hue = Hue::white;
  uint32_t owner = 0;
  float brightness = 1;
  float rank = 0;
};

/// Every line that a frame could have, before the budget chooses among them.
class LineBuffer {
 public:
  void clear();

  void add(Pixel from, Pixel to, const LineStyle& line_style) {
    const Vector vector{static_cast<int16_t>(from.x),
                        static_cast<int16_t>(from.y),
                        static_cast<int16_t>(to.x),
                        static_cast<int16_t>(to.y),
                        static_cast<uint8_t>(line_style.hue),
                        line_style.kind,
                        line_style.owner};
    lines_[static_cast<size_t>(line_style.kind)].push_back(
        {vector, line_style.brightness, line_style.rank});
  }

  /// Finished vectors, the most important first.
  void set_hud(std::span<const Vector> vectors) { hud_.assign(vectors.begin(), vectors.end()); }

  /// Far steps are often thinner than a pixel, which puts both their edges on the same line.
  void remove_repeated_structure();

  /// Fills the list's vectors and its counts of what was left out.
  void select(size_t max_vectors, float view_brightness, VectorList& list);

 private:
  struct Line {
    Vector vector;  // with the hue in place of the colour
    float brightness = 0;
    float rank = 0;
  };

  float cutoff_for(size_t room);

  std::vector<Vector> hud_;
  std::array<std::vector<Line>, kVectorKindNames.size()> lines_;
  std::vector<float> ranks_;
  std::vector<uint64_t> seen_;
};

}  // namespace vecdoom::vectorize

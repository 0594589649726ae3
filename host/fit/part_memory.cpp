#include "fit/part_memory.hpp"

#include <span>

namespace vecdoom::fit {
namespace {

/// They come first in a Drawing.
template <typename Line>
std::span<Line> hud_lines(std::span<Line> lines) {
  return {lines.begin(), std::ranges::find_if(lines, [](const DrawnLine& line) {
            return line.style.kind != VectorKind::hud;
          })};
}

/// The cutoff among decoration swings widely as the view turns. So a part of such a rank, once it
/// shows, outlasts all decoration and gives way only to edges that are more than stubs.
float raised(float rank) {
  constexpr float kStub = 12;
  if (rank < rank::kStructure) return rank::kStructure + kStub + rank / rank::kOutline;
  return rank::in_tier(rank::kStructure, 2 * (rank - rank::kStructure));
}

float lowered(float rank) {
  return rank < rank::kStructure ? rank / 3 : rank::kStructure + (rank - rank::kStructure) / 3;
}

}  // namespace

void PartMemory::rerank(Drawing& drawing) const {
  for (DrawnLine& line : hud_lines(std::span(drawing.lines))) {
    LineStyle& style = line.style;
    // Nothing that moves outranks the overlay, so up there nothing blinks.
    if (style.owner == 0 || style.rank >= rank::kOverlay) continue;
    const auto part = std::ranges::find(parts_, style.owner, &Part::owner);
    if (part != parts_.end()) style.rank = (part->was_shown ? raised : lowered)(style.rank);
  }
}

void PartMemory::remember(const Drawing& drawing, float cutoff) {
  parts_.clear();
  for (const DrawnLine& line : hud_lines(std::span(drawing.lines))) {
    const uint32_t owner = line.style.owner;
    if (owner != 0 && (parts_.empty() || parts_.back().owner != owner))
      parts_.push_back({owner, line.style.rank > cutoff});
  }
}

}  // namespace vecdoom::fit

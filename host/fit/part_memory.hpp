#pragma once

#include <vector>

#include "frame/drawing.hpp"

namespace vecdoom::fit {

/// Keeps the parts of the HUD that stay or go whole from blinking near a budget's edge. A part that
/// showed in the last frame ranks higher in this one, and one that was left out ranks lower.
class PartMemory {
 public:
  void rerank(Drawing& drawing) const;

  /// `drawing` has the ranks that `cutoff` was applied to.
  void remember(const Drawing& drawing, float cutoff);

 private:
  struct Part {
    uint32_t owner = 0;
    bool was_shown = false;
  };

  std::vector<Part> parts_;
};

}  // namespace vecdoom::fit

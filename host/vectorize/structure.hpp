#pragma once

#include <vector>

#include "vectorize/draw_context.hpp"
#include "vectorize/faces.hpp"

namespace vecdoom::vectorize {

/// The lines along which a face meets floor, ceiling and its own opening. `may_flood` is
/// has_untextured_step() of the frame.
void draw_edges(const DrawContext& context, const Face& face, bool may_flood);

/// The upright lines at which bands begin and end: corners and silhouettes.
class Uprights {
 public:
  void draw(const DrawContext& context, std::span<const Face> faces);

 private:
  /// One end of one band. The border between columns x - 1 and x is drawn in column x.
  struct End {
    int x = 0;
    const Face* face = nullptr;
    Band Wall::*band = nullptr;
    bool is_left = false;
    Rows rows;

    MapPoint vertex() const { return is_left ? face->left().start : face->right().end; }
  };

  void draw_border(const DrawContext& context, std::span<const End> ends);
  void draw_undrawn(const DrawContext& context, const End& end, Rows rows, float strength);

  std::vector<End> ends_;
  float border_x_ = 0;       // of the border at hand, with its fraction
  std::vector<Rows> drawn_;  // on the border at hand, top to bottom
};

}  // namespace vecdoom::vectorize

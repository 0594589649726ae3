#include "overlay/artist.hpp"

#include "overlay/head_up_display.hpp"

namespace vecdoom::overlay {

Artist::Artist(const wad::Resources& resources) : resources_(resources) {}

const Sheet& Artist::draw(const Overlay& overlay, Size size) {
  if (size == size_ && overlay == drawn_) return sheet_;
  drawn_ = overlay;
  size_ = size;
  sheet_.vectors.clear();
  sheet_.covers.clear();
  sheet_.tint = overlay.hud ? tint_of(*overlay.hud) : Tint{};
  Canvas canvas(sheet_, size);
  if (overlay.hud) draw_hud(canvas, *overlay.hud);
  return sheet_;
}

}  // namespace vecdoom::overlay

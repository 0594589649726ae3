#include "overlay/artist.hpp"

#include "overlay/head_up_display.hpp"
#include "overlay/screen_painter.hpp"

namespace vecdoom::overlay {
namespace {

constexpr float kViewBehindMenu = 0.45F;

}  // namespace

Artist::Artist(const wad::Resources& resources) : gallery_(resources) {}

const Sheet& Artist::draw(const Overlay& overlay, Size size) {
  if (size == size_ && overlay == drawn_) return sheet_;
  drawn_ = overlay;
  size_ = size;
  sheet_.vectors.clear();
  sheet_.covers.clear();
  sheet_.tint = overlay.hud ? tint_of(*overlay.hud) : Tint{};
  sheet_.view_brightness = asks_for_attention(overlay.screen) ? kViewBehindMenu : 1;
  Canvas canvas(sheet_, size);
  if (overlay.hud) draw_hud(canvas, *overlay.hud);
  draw_screen(canvas, overlay.screen, gallery_);
  if (sheet_.vectors.size() > kMostVectors) sheet_.vectors.resize(kMostVectors);
  return sheet_;
}

}  // namespace vecdoom::overlay

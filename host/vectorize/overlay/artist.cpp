#include "vectorize/overlay/artist.hpp"

#include <algorithm>

#include "vectorize/overlay/head_up_display.hpp"
#include "vectorize/overlay/screen_painter.hpp"

namespace vecdoom::overlay {
namespace {

constexpr float kViewBehindMenu = 0.45F;

bool uses_top_line(const Screen& screen) {
  constexpr int kBelowMessage = 12;
  const auto is_high = [](const auto& item) { return item.y < kBelowMessage; };
  return std::ranges::any_of(screen.patches, is_high) || std::ranges::any_of(screen.texts, is_high);
}

}  // namespace

Artist::Artist(const wad::Resources& resources, bool background)
    : gallery_(resources, background) {}

const Sheet& Artist::draw(const Overlay& overlay, Size size) {
  if (!gallery_.collect() && size == size_ && overlay == drawn_) return sheet_;
  drawn_ = overlay;
  size_ = size;
  sheet_.vectors.clear();
  sheet_.covers.clear();
  sheet_.tint = overlay.hud ? tint_of(*overlay.hud) : Tint{};
  sheet_.view_brightness = asks_for_attention(overlay.screen) ? kViewBehindMenu : 1;
  Canvas canvas(sheet_, size);
  if (overlay.hud) {
    draw_hud(canvas, *overlay.hud);
    if (!uses_top_line(overlay.screen)) draw_message(canvas, overlay.hud->message);
  }
  draw_screen(canvas, overlay.screen, gallery_);
  if (sheet_.vectors.size() > Sheet::kMostVectors) sheet_.vectors.resize(Sheet::kMostVectors);
  return sheet_;
}

}  // namespace vecdoom::overlay

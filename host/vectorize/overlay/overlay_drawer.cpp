#include "vectorize/overlay/overlay_drawer.hpp"

#include <algorithm>

#include "vectorize/overlay/automap_painter.hpp"
#include "vectorize/overlay/head_up_display.hpp"
#include "vectorize/overlay/screen_painter.hpp"

namespace vecdoom::overlay {
namespace {

using font::Align;

constexpr float kViewBehindMenu = 0.45F;
constexpr float kViewBehindAutomap = 0.25F;

bool uses_top_line(const Screen& screen) {
  constexpr int kBelowMessage = 12;
  const auto is_high = [](const auto& item) { return item.y < kBelowMessage; };
  return std::ranges::any_of(screen.patches, is_high) || std::ranges::any_of(screen.texts, is_high);
}

}  // namespace

OverlayDrawer::OverlayDrawer(const wad::Resources& resources, art::Source& art)
    : pictures_(resources, art) {}

const OverlayLines& OverlayDrawer::draw(const Overlay& overlay, Viewport viewport,
                                        const std::optional<ProjectedMap>& automap) {
  const uint64_t revision = pictures_.revision();
  if (revision == revision_ && viewport == viewport_ && overlay == drawn_ &&
      automap == drawn_automap_)
    return lines_;
  revision_ = revision;
  drawn_ = overlay;
  drawn_automap_ = automap;
  viewport_ = viewport;
  lines_.lines.clear();
  lines_.hidden.clear();
  lines_.tint = overlay.hud ? tint_of(*overlay.hud) : Tint{};
  lines_.view_brightness = asks_for_attention(overlay.screen) ? kViewBehindMenu : 1;
  Canvas canvas(lines_, viewport);
  if (overlay.hud) {
    draw_hud(canvas, *overlay.hud);
    if (!uses_top_line(overlay.screen)) draw_message(canvas, overlay.hud->message);
    if (overlay.hud->statistics && !asks_for_attention(overlay.screen)) {
      draw_statistics(canvas, *overlay.hud->statistics);
    }
  }
  canvas.anchor(Align::center);
  draw_screen(canvas, overlay.screen, pictures_);
  if (automap) {
    draw_automap(canvas, *automap, pictures_, lines_.view_brightness);
    lines_.view_brightness *= kViewBehindAutomap;
  }
  lines_.lines.resize(std::min(lines_.lines.size(), OverlayLines::kMostLines));
  return lines_;
}

}  // namespace vecdoom::overlay

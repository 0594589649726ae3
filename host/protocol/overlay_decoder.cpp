#include <algorithm>

#include "protocol/checks.hpp"

namespace vecdoom::protocol {
namespace {

Hud read_hud(const fb::Hud& in) {
  Hud hud{.health = in.health(),
          .armor = in.armor(),
          .weapon = within("weapon", in.weapon(), 0, 8),
          .weapons = in.weapons(),
          .keys = within("keys", in.keys(), 0, 63),
          .palette = within("palette", in.palette(), 0, 13),
          .message = read_text("message", in.message()),
          .layout = static_cast<HudLayout>(within("layout", in.layout(), 0, 2)),
          .crosshair = in.crosshair()};
  if (const auto type = in.ammo_type()) hud.ammo_type = within("ammo_type", *type, 0, 4);
  if (in.frags().has_value()) hud.frags.emplace(in.frags().value());
  if (const auto* level = in.statistics()) {
    hud.statistics = {{level->kills(), level->total_kills()},
                      {level->items(), level->total_items()},
                      {level->secrets(), level->total_secrets()},
                      within("statistics.seconds", level->seconds(), 0, INT32_MAX)};
  }
  if (const auto* ammo = in.ammo()) {
    if (ammo->size() > hud.ammo.size()) fail("ammo: has more than {} entries", hud.ammo.size());
    std::copy(ammo->begin(), ammo->end(), hud.ammo.begin());
  }
  return hud;
}

ScreenPatch read_patch(const fb::ScreenPatch& in) {
  return {read_name("name", in.name()), in.x(), in.y()};
}

ScreenText read_screen_text(const fb::ScreenText& in) {
  return {read_text("text", in.text()), in.x(), in.y(),
          static_cast<TextStyle>(within("style", in.style(), 0, 4))};
}

ScreenLine read_line(const fb::ScreenLine& in) {
  return {in.x0(), in.y0(), in.x1(), in.y1(), in.color()};
}

Screen read_screen(const fb::Screen& in) {
  return {.patches = read_all("patches", in.patches(), kMaxScreenItems, read_patch),
          .texts = read_all("texts", in.texts(), kMaxScreenItems, read_screen_text),
          .lines = read_all("lines", in.lines(), kMaxItems, read_line)};
}

}  // namespace

Overlay read_overlay(const fb::Hud* hud, const fb::Screen* screen) {
  Overlay overlay;
  if (hud != nullptr) overlay.hud = read_table("hud", hud, read_hud);
  if (screen != nullptr) overlay.screen = read_table("screen", screen, read_screen);
  return overlay;
}

}  // namespace vecdoom::protocol

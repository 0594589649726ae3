#include "vectorize/overlay/head_up_display.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace vecdoom::overlay {
namespace {

using font::Align;

constexpr float kMargin = 5;
constexpr float kRightEdge = kDoomSize.width - kMargin;
constexpr float kGaugeTop = 185;
constexpr float kGaugeHeight = 10;
constexpr float kGaugeWidth = 48;
constexpr float kSmallRowTop = 176;
constexpr float kSmallHeight = 3.75F;

// Under a small budget all but the first two parts give way to the room's longer edges, and the
// last four do not appear in place of the boldest decoration.
constexpr HudPart kHealth{1, rank::kOverlay + 900};
constexpr HudPart kAmmo{2, rank::kOverlay + 800};
constexpr HudPart kWound{3, rank::kStructure + 120};
constexpr HudPart kArmor{4, rank::kStructure + 40};
constexpr HudPart kKeys{5, rank::kStructure + 25};
constexpr HudPart kIcons{6, rank::kStructure + 20};
constexpr HudPart kMessage{7, 12};
constexpr HudPart kInventory{8, 6};
constexpr HudPart kDeepWound{9, 6};
constexpr HudPart kStatistics{12, 10};

// The game's palettes.
constexpr int kLastDamage = 8;
constexpr int kLastPickup = 12;
constexpr int kRadiationSuit = 13;

enum Ammo : uint8_t { bullets, shells, cells, rockets, no_ammo };

/// By Hud::weapon.
constexpr std::array<Ammo, 9> kAmmoOfWeapon = {no_ammo, bullets, shells,  bullets, rockets,
                                               cells,   cells,   no_ammo, shells};
constexpr std::string_view kKeyOfWeapon = "123456713";

constexpr std::array kAmmoHues = {Hue::yellow, Hue::orange, Hue::cyan, Hue::tan};
constexpr std::array kKeyHues = {Hue::blue, Hue::yellow, Hue::red};

void draw_number(Canvas& canvas, int number, Point top, const Lettering& lettering) {
  const fmt::format_int digits(std::clamp(number, 0, 999));
  canvas.text({digits.data(), digits.size()}, top, lettering);
}

/// A large number to the right of a space for its icon.
void draw_gauge(Canvas& canvas, float left, int number, Hue hue, HudPart part) {
  canvas.start(part);
  draw_number(canvas, number, {left + 14, kGaugeTop},
              {.height = kGaugeHeight, .color = shade(hue, 1), .bold = true, .stretch = 0.85F});
  canvas.cover({left - 2, kGaugeTop - 2}, {left + kGaugeWidth - 4, kGaugeTop + kGaugeHeight + 2});
}

void draw_health(Canvas& canvas, int health) {
  const Hue hue = health > 100  ? Hue::cyan
                  : health > 50 ? Hue::green
                  : health > 25 ? Hue::yellow
                                : Hue::red;
  canvas.start(kIcons);
  // clang-format off
  canvas.loop({kMargin, kGaugeTop + 1},
              {{3, 0}, {7, 0}, {7, 2.5}, {10, 2.5}, {10, 5.8}, {7, 5.8},
               {7, 8.3}, {3, 8.3}, {3, 5.8}, {0, 5.8}, {0, 2.5}, {3, 2.5}}, shade(hue, 0.8F));
  // clang-format on
  draw_gauge(canvas, kMargin, health, hue, kHealth);
}

void draw_armor(Canvas& canvas, int armor) {
  constexpr float kLeft = kMargin + kGaugeWidth;
  const Hue hue = armor > 100 ? Hue::cyan : Hue::steel;
  canvas.start(kIcons);
  canvas.loop({kLeft + 1, kGaugeTop + 0.5F},
              {{0, 1}, {4.5, 0}, {9, 1}, {8.5, 6}, {4.5, 9.5}, {0.5, 6}}, shade(hue, 0.8F));
  draw_gauge(canvas, kLeft, armor, hue, kArmor);
}

void draw_keys(Canvas& canvas, uint8_t keys) {
  canvas.start(kKeys);
  Point at{kMargin, kSmallRowTop - 3};
  for (size_t bit = 0; bit < 2 * kKeyHues.size(); ++bit) {
    if ((keys >> bit & 1) == 0) continue;
    const uint8_t color = shade(kKeyHues[bit % kKeyHues.size()], 1);
    if (bit < kKeyHues.size()) {
      canvas.loop(at, {{0, 0}, {5, 0}, {7, 2}, {7, 8}, {0, 8}}, color);
      canvas.box(at + Point{2, 4}, at + Point{5, 6}, color);
    } else {
      canvas.loop(at,
                  {{1.5, 0}, {5.5, 0}, {7, 4}, {5.5, 5.5}, {5.5, 8}, {1.5, 8}, {1.5, 5.5}, {0, 4}},
                  color);
      canvas.line(at + Point{1.8, 3}, at + Point{2.8, 4}, color);
      canvas.line(at + Point{5.2, 3}, at + Point{4.2, 4}, color);
    }
    canvas.cover(at - Point{2, 2}, at + Point{9, 10});
    at.x += 11;
  }
}

/// An icon 6 wide and 10 tall at a `scale` of 1.
void draw_ammo_icon(Canvas& canvas, Ammo ammo, Point at, float scale, uint8_t color) {
  const auto loop = [&](auto... corners) { canvas.loop(at, {corners * scale...}, color); };
  using P = Point;
  switch (ammo) {
    case bullets:
      return loop(P{3, 0}, P{5, 3}, P{5, 10}, P{1, 10}, P{1, 3});
    case shells:
      canvas.line(at + P{0, 7} * scale, at + P{6, 7} * scale, color);
      return loop(P{0, 0}, P{6, 0}, P{6, 10}, P{0, 10});
    case cells:
      return loop(P{5, 0}, P{3.5, 4}, P{6, 4}, P{1, 10}, P{2.5, 6}, P{0, 6});
    case rockets:
      return loop(P{3, 0}, P{4.5, 2}, P{4.5, 7}, P{7, 10}, P{-1, 10}, P{1.5, 7}, P{1.5, 2});
    case no_ammo:
      return;
  }
}

/// The ammunition in use is large; the other kinds that the player has are listed above it.
void draw_ammo(Canvas& canvas, const Hud& hud) {
  constexpr float kLeft = kRightEdge - kGaugeWidth + 6;
  const Ammo usual = hud.weapon < kAmmoOfWeapon.size() ? kAmmoOfWeapon[hud.weapon] : no_ammo;
  const auto in_use = static_cast<Ammo>(hud.ammo_type.value_or(usual));
  float top = kSmallRowTop;
  for (const Ammo ammo : {cells, rockets, shells, bullets}) {
    const int count = hud.ammo[ammo];
    if (ammo == in_use) {
      const Hue hue = count > 0 ? kAmmoHues[ammo] : Hue::red;
      canvas.start(kIcons);
      draw_ammo_icon(canvas, ammo, {kLeft + 4, kGaugeTop}, 1, shade(hue, 0.8F));
      draw_gauge(canvas, kLeft, count, hue, kAmmo);
    } else if (count > 0 && hud.layout == HudLayout::full) {
      canvas.start(kInventory);
      top -= kSmallHeight + 3;
      const uint8_t color = shade(kAmmoHues[ammo], 0.75F);
      draw_ammo_icon(canvas, ammo, {kRightEdge - 3, top - 0.5F}, 0.5F, color);
      draw_number(canvas, count, {kRightEdge - 6, top}, {kSmallHeight, color, Align::right});
      canvas.cover({kRightEdge - 19, top - 2}, {kRightEdge + 2, top + kSmallHeight + 2});
    }
  }
}

/// The keys that select a gun, as on the game's own status bar.
void draw_weapons(Canvas& canvas, const Hud& hud) {
  constexpr float kPitch = 7;
  constexpr float kLeft = kRightEdge - 5 * kPitch - 3;
  canvas.start(kInventory);
  for (char key = '2'; key <= '7'; ++key) {
    bool owned = false;
    for (size_t weapon = 0; weapon < kKeyOfWeapon.size(); ++weapon) {
      owned |= kKeyOfWeapon[weapon] == key && (hud.weapons >> weapon & 1) != 0;
    }
    const bool in_hand = hud.weapon < kKeyOfWeapon.size() && kKeyOfWeapon[hud.weapon] == key;
    const Point at{kLeft + (key - '2') * kPitch, kSmallRowTop + 1};
    const Point foot = at + Point{0, kSmallHeight + 1.5F};
    const uint8_t color = in_hand ? shade(Hue::white, 1) : shade(Hue::cream, owned ? 0.7F : 0.3F);
    if (owned) canvas.text({&key, 1}, at, {kSmallHeight, color});
    if (in_hand || !owned) canvas.line(foot, foot + Point{3, 0}, color);
  }
  canvas.cover({kLeft - 2, kSmallRowTop - 1}, {kRightEdge + 2, kGaugeTop - 2});
}

/// Red arcs close in from one side of the screen, the more the worse the wound.
void draw_wound(Canvas& canvas, int palette, Align side) {
  if (palette == 0 || palette > kLastDamage) return;
  constexpr std::array<Point, 6> kArc = {
      {{14, 14}, {5, 46}, {0.5F, 80}, {0.5F, 108}, {4, 140}, {12, 168}}};
  const int arcs = 2 + palette;
  for (int arc = 0; arc < arcs; ++arc) {
    canvas.start(arc == 0 ? kWound : kDeepWound);
    const auto at = [&](size_t i) {
      const float inset = kArc[i].x + 0.9F * arc + 0.14F * arc * arc;
      return Point{side == Align::left ? inset : kDoomSize.width - inset, kArc[i].y};
    };
    for (size_t i = 1; i < kArc.size(); ++i) {
      const bool is_end = i == 1 || i + 1 == kArc.size();
      canvas.line(at(i - 1), at(i),
                  shade(Hue::red, (is_end ? 0.55F : 1) * (1 - 0.7F * arc / arcs)));
    }
  }
}

void draw_frags(Canvas& canvas, int frags) {
  constexpr float kMiddle = kDoomSize.width / 2.0F;
  const uint8_t color = shade(Hue::orange, 1);
  const fmt::format_int digits(frags);
  canvas.start(kArmor);
  canvas.text("FRAGS", {kMiddle, kSmallRowTop + 2}, {kSmallHeight, color, Align::center});
  canvas.text({digits.data(), digits.size()}, {kMiddle, kGaugeTop},
              {kGaugeHeight, color, Align::center, true, 0.85F});
  canvas.cover({kMiddle - 14, kSmallRowTop}, {kMiddle + 14, kGaugeTop + kGaugeHeight + 2});
}

void draw_crosshair(Canvas& canvas) {
  constexpr Point kCentre{kDoomSize.width / 2.0F, kDoomSize.height / 2.0F};
  canvas.start(kAmmo);
  for (const Point arm : {Point{1.2F, 0}, Point{-1.2F, 0}, Point{0, 1}, Point{0, -1}}) {
    canvas.line(kCentre + arm, kCentre + arm * 3.5F, shade(Hue::white, 1));
  }
}

}  // namespace

std::string without_accents(std::string_view utf8) {
  constexpr std::string_view kFromC0 =
      "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPSAAAAAAACEEEEIIIIDNOOOOO/OUUUUYPY";
  std::string plain;
  uint8_t before = 0;
  for (const uint8_t byte : utf8) {
    if ((byte & 0xc0) != 0x80 || before < 0x80) {
      plain += static_cast<char>(byte);
    } else if (before == 0xc3) {
      plain.back() = kFromC0[byte & 0x3f];
    }
    before = byte;
  }
  return plain;
}

void draw_statistics(Canvas& canvas, const LevelStatistics& statistics) {
  constexpr float kRowPitch = kSmallHeight + 3;
  constexpr float kLabelLeft = kRightEdge - 56;
  constexpr float kTop = 15;  // below the message
  float top = kTop;
  const auto draw_row = [&](std::string_view label, const std::string& value, Hue hue) {
    canvas.text(label, {kLabelLeft, top}, {kSmallHeight, shade(Hue::steel, 0.8F)});
    canvas.text(value, {kRightEdge, top}, {kSmallHeight, shade(hue, 1), Align::right});
    top += kRowPitch;
  };
  const auto draw_count = [&](std::string_view label, LevelStatistics::Count count) {
    draw_row(label, fmt::format("{}/{}", count.found, count.total),
             count.found >= count.total ? Hue::green : Hue::cream);
  };

  canvas.anchor(Align::right);
  canvas.start(kStatistics);
  draw_count("Kills", statistics.kills);
  draw_count("Items", statistics.items);
  draw_count("Secrets", statistics.secrets);
  draw_row("Time", fmt::format("{}:{:02}", statistics.seconds / 60, statistics.seconds % 60),
           Hue::cream);
  canvas.cover({kLabelLeft - 2, kTop - 2}, {kRightEdge + 2, top - 1});
}

void draw_message(Canvas& canvas, std::string_view utf8) {
  if (utf8.empty()) return;
  const std::string message = without_accents(utf8);
  canvas.anchor(Align::left);
  constexpr Point kAt{kMargin, 4};
  constexpr float kRoom = kRightEdge - kMargin;
  constexpr float kNarrowest = 0.6F;
  Lettering lettering{.height = 5, .color = shade(Hue::cream, 1)};
  const float natural = canvas.width_of(message, lettering);
  if (natural > kRoom) lettering.stretch = std::max(kNarrowest, kRoom / natural);
  canvas.start(kMessage);
  canvas.text(message, kAt, lettering);
  canvas.cover(kAt - Point{2, 2}, kAt + Point{std::min(natural, kRoom) + 2, lettering.height + 2});
}

void draw_hud(Canvas& canvas, const Hud& hud) {
  canvas.anchor(Align::center);
  if (hud.crosshair) draw_crosshair(canvas);
  if (hud.layout == HudLayout::hidden) return;
  if (hud.frags) draw_frags(canvas, *hud.frags);
  canvas.anchor(Align::left);
  draw_health(canvas, hud.health);
  draw_armor(canvas, hud.armor);
  draw_keys(canvas, hud.keys);
  draw_wound(canvas, hud.palette, Align::left);
  canvas.anchor(Align::right);
  draw_ammo(canvas, hud);
  if (hud.layout == HudLayout::full) draw_weapons(canvas, hud);
  draw_wound(canvas, hud.palette, Align::right);
}

Tint tint_of(const Hud& hud) {
  // Colour is all that tells one line from another, so no wash takes more than half of it.
  const int palette = hud.palette;
  if (palette == 0 || palette > kRadiationSuit) return {};
  if (palette <= kLastDamage) return {{255, 16, 8}, uint8_t(24 + 11 * palette)};
  if (palette <= kLastPickup) return {{255, 216, 72}, uint8_t(30 + 20 * (palette - kLastDamage))};
  return {{32, 255, 32}, 90};
}

}  // namespace vecdoom::overlay

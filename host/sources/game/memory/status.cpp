#include "sources/game/memory/status.hpp"

#include <algorithm>

namespace vecdoom::game {
namespace {

constexpr size_t kKeyCount = 6;

int32_t element(const Record& player, size_t array, size_t index) {
  return player.at(array + index * sizeof(int32_t));
}

unsigned flags_as_bits(const Record& player, size_t array, size_t count) {
  unsigned bits = 0;
  for (size_t i = 0; i < count; ++i) bits |= (element(player, array, i) != 0 ? 1U : 0U) << i;
  return bits;
}

/// Damage hides a pickup, and a pickup hides the suit. A berserk pack starts red and fades.
uint8_t palette_number(const Record& player, const PlayerLayout& fields) {
  constexpr int kFirstRed = 1, kReds = 8, kFirstGold = 9, kGolds = 4, kGreen = 13;
  const auto step = [](int count, int steps) { return std::min((count - 1) / 8 + 1, steps - 1); };

  const int berserk = element(player, fields.powers, doom::kBerserk);
  const int red = std::max(player.at(fields.damage), berserk != 0 ? 12 - (berserk >> 6) : 0);
  const int gold = player.at(fields.pickup);
  if (red > 0) return kFirstRed + step(red, kReds);
  if (gold > 0) return kFirstGold + step(gold, kGolds);
  return power_shows(player, fields, doom::kRadiationSuit) ? kGreen : 0;
}

}  // namespace

Hud read_status(const Record& player, const PlayerLayout& fields) {
  Hud hud;
  hud.health = player.at(fields.health);
  hud.armor = player.at(fields.armor);
  for (size_t i = 0; i < hud.ammo.size(); ++i) hud.ammo[i] = element(player, fields.ammo, i);
  hud.weapon = player.at(fields.weapon);
  hud.weapons = flags_as_bits(player, fields.owned, doom::kAmmoTypes.size());
  hud.keys = flags_as_bits(player, fields.keys, kKeyCount);
  hud.palette = palette_number(player, fields);
  return hud;
}

int32_t count_frags(const Record& player, const PlayerLayout& fields, size_t number) {
  int32_t sum = 0;
  for (size_t victim = 0; victim < doom::kMostPlayers; ++victim) {
    sum += element(player, fields.frags, victim) * (victim == number ? -1 : 1);
  }
  return sum;
}

bool power_shows(const Record& player, const PlayerLayout& fields, size_t power) {
  constexpr int kBlinkingTics = 128;
  const int tics_left = element(player, fields.powers, power);
  return tics_left > kBlinkingTics || (tics_left & 8) != 0;
}

}  // namespace vecdoom::game

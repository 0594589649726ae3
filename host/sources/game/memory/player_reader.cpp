#include "sources/game/memory/player_reader.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

#include "base/tic.hpp"
#include "sources/game/memory/status.hpp"

namespace vecdoom::game {
namespace {

/// A DeHackEd patch names no encoding. What is not UTF-8 is taken for Latin-1.
std::string as_utf8(const std::string& text) {
  using boost::locale::conv::utf_to_utf;
  if (utf_to_utf<char>(text) == text) return text;
  std::u32string letters;
  for (const unsigned char byte : text) letters += byte;
  return utf_to_utf<char>(letters);
}

}  // namespace

PlayerReader::PlayerReader(const Memory& memory, const Layout& layout, Catalog& catalog)
    : memory_(memory),
      layout_(layout),
      fields_(layout.player),
      catalog_(catalog),
      local_player_(memory.at<uint32_t>(fields_.viewer)) {}

const Thing* PlayerReader::read(const ThingReader& things, Scene& scene) {
  const size_t viewer = memory_.at<uint32_t>(fields_.viewer);
  const Record player = memory_.read(address_of(viewer), fields_.size);
  const Thing* const body = things.find(player.at<Address>(0));
  const bool is_first_reading = !is_deathmatch_.has_value();
  if (body == nullptr && is_first_reading) throw UnknownEngine("none of its things is the player");
  if (body == nullptr) return nullptr;

  scene.position = body->position;
  scene.angle = body->angle;
  scene.z = player.at<Fixed>(fields_.view_z);
  scene.extralight = player.at(fields_.extralight);
  scene.colormap = player.at(fields_.colormap);
  read_weapon(player, scene);

  Hud& hud = scene.overlay.hud.emplace(read_status(player, fields_));
  hud.ammo_type = patched_ammo_type(hud.weapon);
  hud.message = read_message();
  hud.statistics = read_statistics(player);
  // Only in a deathmatch does a player start with every key.
  constexpr uint8_t kAllKeys = 0b111111;
  if (is_first_reading) is_deathmatch_ = hud.keys == kAllKeys && has_company(things);
  if (*is_deathmatch_) {
    hud.frags = count_frags(player, fields_, viewer);
    hud.keys = 0;
  }
  return body;
}

bool PlayerReader::has_computer_map() const {
  const Address powers = address_of(memory_.at<uint32_t>(fields_.viewer)) + fields_.powers;
  return memory_.at(powers + doom::kComputerMap * sizeof(int32_t)) != 0;
}

LevelStatistics PlayerReader::read_statistics(const Record& player) const {
  const LevelLayout& level = layout_.level;
  return {.kills = {player.at(fields_.kills), memory_.at(level.monsters)},
          .items = {player.at(fields_.items), memory_.at(level.items)},
          .secrets = {player.at(fields_.secrets), memory_.at(level.secrets)},
          .seconds = memory_.at(level.time) / kTicsPerSecond};
}

Address PlayerReader::address_of(size_t player) const {
  return memory_.address_of(fields_.players) + player * fields_.size;
}

// A player who is not in the game may still point at where their body was in an earlier one.
bool PlayerReader::has_company(const ThingReader& things) const {
  for (size_t other = 0; other < doom::kMostPlayers; ++other) {
    const auto body = memory_.at<Address>(address_of(other));
    if (other != local_player_ && things.find(body) != nullptr &&
        memory_.at<Address>(body + layout_.thing.player) == address_of(other)) {
      return true;
    }
  }
  return false;
}

void PlayerReader::read_weapon(const Record& player, Scene& scene) const {
  const StateLayout& state_fields = layout_.state;
  const size_t state_size = std::max(state_fields.sprite, state_fields.frame) + sizeof(int32_t);
  for (const Offset slot : fields_.weapon_states) {
    const auto address = player.at<Address>(slot);
    if (address == 0) continue;
    const Record state = memory_.read(address, state_size);
    WeaponSprite sprite{.x = player.at<Fixed>(slot + fields_.weapon_x),
                        .y = player.at<Fixed>(slot + fields_.weapon_y),
                        .shadow = power_shows(player, fields_, doom::kInvisibility)};
    set_picture(sprite, catalog_, state.at(state_fields.sprite), state.at(state_fields.frame));
    if (!sprite.sprite.empty()) scene.weapon.push_back(sprite);
  }
}

std::optional<uint8_t> PlayerReader::patched_ammo_type(size_t weapon) const {
  if (weapon >= doom::kAmmoTypes.size()) return std::nullopt;
  const Address row = memory_.address_of(fields_.first_ammo_type) + weapon * fields_.weapon_size;
  const uint32_t type = std::min(memory_.at<uint32_t>(row), doom::kNoAmmo);
  if (type == doom::kAmmoTypes[weapon]) return std::nullopt;
  return type;
}

std::string PlayerReader::read_message() {
  constexpr int kMessageTics = 4 * kTicsPerSecond;
  if (fields_.message_record) {
    const auto record = memory_.at<Address>(*fields_.message_record);
    message_tics_left_ = record != 0 ? 1 : 0;
    return record != 0 ? as_utf8(memory_.text(memory_.at<Address>(record))) : "";
  }
  // With its own messages off, the engine leaves each one in the player for us to take.
  const Address field = address_of(local_player_) + fields_.message.value_or(0);
  if (const auto text = memory_.at<Address>(field); text != 0) {
    memory_.write(field, Address{0});
    message_ = as_utf8(memory_.text(text));
    message_tics_left_ = kMessageTics;
  }
  if (message_tics_left_ == 0) return {};
  --message_tics_left_;
  return message_;
}

}  // namespace vecdoom::game

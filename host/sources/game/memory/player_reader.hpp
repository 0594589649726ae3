#pragma once

#include <optional>
#include <string>

#include "sources/game/memory/thing_reader.hpp"

namespace vecdoom::game {

/// Reads the camera, the weapon and the HUD of the player whose view the engine shows.
class PlayerReader {
 public:
  /// As a level begins, when the view is that of the local player.
  PlayerReader(const Memory& memory, const Layout& layout, Catalog& catalog);

  /// Once a tic. Returns the player's body, which is null once a demo that lacked them has ended.
  const Thing* read(const ThingReader& things, Scene& scene);

  bool has_computer_map() const;
  bool shows_message() const { return message_tics_left_ > 0; }

 private:
  Address address_of(size_t player) const;
  bool has_company(const ThingReader& things) const;
  LevelStatistics read_statistics(const Record& player) const;
  void read_weapon(const Record& player, Scene& scene) const;
  std::optional<uint8_t> patched_ammo_type(size_t weapon) const;
  std::string read_message();

  const Memory& memory_;
  const Layout& layout_;
  const PlayerLayout& fields_;
  Catalog& catalog_;
  size_t local_player_;
  std::optional<bool> is_deathmatch_;
  std::string message_;
  int message_tics_left_ = 0;
};

}  // namespace vecdoom::game

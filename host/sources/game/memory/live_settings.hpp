#pragma once

#include "sources/game/memory/globals.hpp"

namespace vecdoom::game {

/// Changes the settings of a running engine. With the clearing of a message that has been read,
/// these are our only writes to its memory, and none of them touches the game's rules or state.
class LiveSettings {
 public:
  /// Binds each action's stand-in and unbinds all other keys, and makes Options in the main menu
  /// call the adapter, so that the engine's own options cannot be reached.
  LiveSettings(const Memory& memory, const Globals& globals, const Halt& halt);

  void set_running(bool runs);

  /// The call that brings one of the volumes to its level. It has no `times` if both are there.
  MenuCall volume_call(int effects, int music);

  MenuCall end_game_call() const;

 private:
  struct Slider {
    Address routine = 0;
    int level = 0;
  };

  Address setting(std::string_view name) const;
  Address routine(std::string_view lump) const;

  const Memory& memory_;
  const Globals& globals_;
  std::optional<bool> runs_;
  Slider effects_;
  Slider music_;
};

}  // namespace vecdoom::game

#pragma once

#include "sources/game/memory/memory.hpp"

namespace vecdoom::game {

/// Changes the settings of a running engine. With the clearing of a message that has been read,
/// these are our only writes to its own variables, and none touches the game's rules or state.
class LiveSettings {
 public:
  /// Makes Options in the main menu call the adapter, so that the engine's own options cannot be
  /// reached. In an engine that has a setting for each key, it also binds each action's stand-in
  /// and unbinds all other keys.
  LiveSettings(const Memory& memory, const Layout& layout, const Halt& halt);

  void set_running(bool runs);

  /// The call that brings one of the volumes to its level. It has no `times` if both are there.
  MenuCall volume_call(int effects, int music);

  /// Whether this class has a use for the setting of this name.
  static bool uses(std::string_view setting);

 private:
  struct Slider {
    Address routine = 0;
    int level = 0;
  };

  Slider slider(Variable entry, std::string_view setting) const;
  void bind_keys() const;
  void set(std::string_view setting, int32_t value) const;

  const Memory& memory_;
  const ControlsLayout& controls_;
  std::optional<bool> runs_;
  Slider effects_;
  Slider music_;
};

}  // namespace vecdoom::game

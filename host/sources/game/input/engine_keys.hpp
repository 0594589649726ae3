#pragma once

#include <map>

#include "sources/game/adapter/handshake.hpp"
#include "sources/game/input/actions.hpp"
#include "sources/game/input/buttons.hpp"

namespace vecdoom::game {

/// The keys that the engine is told of in one tic. A key's place says what it does. Its letter is
/// that of the player's own key, for cheats and for the shortcuts in menus.
class EngineKeys {
 public:
  /// Stands for a key that is bound to nothing.
  static constexpr const char* kIdleKey = "\\";

  /// Of a key by its name, for which the engine needs no release.
  void tap(const std::string& name, int32_t letter = 0);
  void tap(MenuKey key);
  void type(char character);

  /// The action is held until the last of its buttons is released.
  void hold(const Button& button, ActionId action, int32_t letter);
  void release(const Button& button);
  void release_all();

  void close_window() { add({.kind = InputEvent::Kind::close}); }

  /// Doom looks only at what is down when a tic begins, so this release must wait for the next.
  bool was_just_pressed(const Button& button) const;

  /// What is more than a tic can carry stays for the next.
  void move_into(Resume& resume);

 private:
  void add(const InputEvent& event) { events_.push_back(event); }

  std::vector<InputEvent> events_;
  std::map<Button, ActionId> held_;
  std::vector<Button> just_pressed_;
};

}  // namespace vecdoom::game

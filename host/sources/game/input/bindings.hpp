#pragma once

#include <map>
#include <vector>

#include "sources/game/input/actions.hpp"
#include "sources/game/input/buttons.hpp"
#include "sources/game/menu/preferences.hpp"

namespace vecdoom::game {

/// The whole numbers in the engine's configuration files.
using EngineSettings = std::map<std::string, int, std::less<>>;

/// Which buttons do what. A button does one thing; an action may have several buttons.
class Bindings {
 public:
  /// Starts from our defaults. Keys in the engine's configuration override those, and what was
  /// bound in the menu overrides both.
  Bindings(Preferences& preferences, const EngineSettings& engine_settings);

  /// Of all the actions, in the preferences.
  static std::vector<std::string> preference_names();

  std::optional<ActionId> action_of(const Button& button) const;

  /// The action's buttons, separated by commas.
  std::string describe(ActionId action) const;

  // Each keeps its result in the preferences.

  /// Takes the button from any other action, or from this one if it has it already.
  void toggle(ActionId action, const Button& button);
  void clear(ActionId action);
  void reset();

 private:
  using Table = std::array<std::vector<Button>, kActions.size()>;

  void bind(ActionId action, const Button& button);
  void bind_only(ActionId action, std::string_view list);
  void import(ActionId action, const Button& button);
  void keep_changes(const Table& before);

  Preferences& preferences_;
  Table buttons_;
};

}  // namespace vecdoom::game

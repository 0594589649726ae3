#include "sources/game/input/engine_keys.hpp"

#include <SDL_keyboard.h>

#include <algorithm>

namespace vecdoom::game {
namespace {

// Keys to which the engines have nothing bound.
constexpr const char* kUnboundKey = "\\";
constexpr int32_t kUnboundDsdaCode = dsda_key(kActions.size());

}  // namespace

void EngineKeys::send_code(int32_t code) {
  events_.push_back({.kind = InputEvent::Kind::key_down, .code = code});
}

void EngineKeys::send_action(InputEvent::Kind kind, ActionId action, int32_t letter) {
  events_.push_back({.kind = kind,
                     .code = is_dsda_ ? dsda_key(action) : letter,
                     .scancode = place_of_key({kActions[action].stand_in})});
}

// Any action between two letters would make dsda-doom forget a cheat, and most cheats have a letter
// that is bound to an action. So in a level it gets a cheat's letters together, after the last.
void EngineKeys::send_dsda_letter(int32_t letter) {
  if (letter == 0) return;
  if (!in_level_) return send_code(letter);
  for (const char part : cheats_.add(static_cast<char>(letter))) send_code(part);
}

void EngineKeys::tap(const std::string& name, int32_t letter) {
  events_.push_back({.kind = InputEvent::Kind::key_down,
                     .code = is_dsda_ ? SDL_GetKeyFromName(name.c_str()) : letter,
                     .scancode = place_of_key(name)});
}

void EngineKeys::tap(MenuKey key) {
  constexpr std::array<std::pair<const char*, char>, 8> kKeys{{{"Up", 0},
                                                               {"Down", 0},
                                                               {"Left", 0},
                                                               {"Right", 0},
                                                               {"Return", '\r'},
                                                               {"Backspace", '\b'},
                                                               {"Escape", key::kEscape},
                                                               {"Delete", 0}}};
  const auto [name, letter] = kKeys.at(static_cast<size_t>(key));
  tap(name, letter);
}

void EngineKeys::tap_action(ActionId action) {
  send_action(InputEvent::Kind::key_down, action, 0);
  send_action(InputEvent::Kind::key_up, action, 0);
}

void EngineKeys::tap_unbound(int32_t letter) {
  if (!is_dsda_) return tap(kUnboundKey, letter);
  if (letter == 0) send_code(kUnboundDsdaCode);
  send_dsda_letter(letter);
}

void EngineKeys::type(char character) {
  if (is_dsda_) return send_code(character);
  tap(kUnboundKey, character);
  events_.push_back({.kind = InputEvent::Kind::text, .code = character});
}

void EngineKeys::hold(const Button& button, ActionId action, int32_t letter) {
  held_[button] = action;
  just_pressed_.push_back(button);
  send_action(InputEvent::Kind::key_down, action, letter);
  if (is_dsda_) send_dsda_letter(letter);
}

void EngineKeys::release(const Button& button) {
  const auto entry = held_.extract(button);
  if (entry.empty()) return;
  const auto same_action = [&](const auto& other) { return other.second == entry.mapped(); };
  if (std::ranges::none_of(held_, same_action)) {
    send_action(InputEvent::Kind::key_up, entry.mapped(), 0);
  }
}

void EngineKeys::load_game_at_start(int slot) {
  constexpr int kSlotsOnPage = 7;
  if (!is_dsda_) return;
  tap_action(action_id("load"));
  for (int page = 0; page < slot / kSlotsOnPage; ++page) tap(MenuKey::right);
  for (int row = 0; row < slot % kSlotsOnPage; ++row) tap(MenuKey::down);
  tap(MenuKey::select);
}

void EngineKeys::release_all() {
  while (!held_.empty()) release(Button(held_.begin()->first));
}

bool EngineKeys::was_just_pressed(const Button& button) const {
  return std::ranges::count(just_pressed_, button) != 0;
}

void EngineKeys::move_into(Resume& resume) {
  resume.count = std::min(events_.size(), resume.events.size());
  // The engine looks for a key's text right behind it.
  if (resume.count < events_.size() && events_[resume.count].kind == InputEvent::Kind::text) {
    --resume.count;
  }
  std::copy_n(events_.begin(), resume.count, resume.events.begin());
  events_.erase(events_.begin(), events_.begin() + resume.count);
  just_pressed_.clear();
}

}  // namespace vecdoom::game

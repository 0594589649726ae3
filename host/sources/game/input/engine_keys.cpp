#include "sources/game/input/engine_keys.hpp"

#include <algorithm>

namespace vecdoom::game {
namespace {

int32_t place_of_stand_in(ActionId action) {
  return place_of_key({kActions[action].stand_in});
}

}  // namespace

void EngineKeys::tap(const std::string& name, int32_t letter) {
  add({.kind = InputEvent::Kind::key_down, .code = letter, .scancode = place_of_key(name)});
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

void EngineKeys::type(char character) {
  tap(kIdleKey, character);
  add({.kind = InputEvent::Kind::text, .code = character});
}

void EngineKeys::hold(const Button& button, ActionId action, int32_t letter) {
  held_[button] = action;
  just_pressed_.push_back(button);
  add({.kind = InputEvent::Kind::key_down, .code = letter, .scancode = place_of_stand_in(action)});
}

void EngineKeys::release(const Button& button) {
  const auto entry = held_.extract(button);
  if (entry.empty()) return;
  const auto same_action = [&](const auto& other) { return other.second == entry.mapped(); };
  if (std::ranges::any_of(held_, same_action)) return;
  add({.kind = InputEvent::Kind::key_up, .scancode = place_of_stand_in(entry.mapped())});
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

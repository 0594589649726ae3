#include "sources/game/controls.hpp"

#include <algorithm>
#include <span>

namespace vecdoom::game {
namespace {

using Kind = InputEvent::Kind;

/// The engine has one key for each action, which it knows by its place. So that W, S and E work
/// beside the arrows and the space bar, they borrow those places, and keep their letters for
/// cheats.
int32_t place_in_level(int32_t place) {
  constexpr int kW = 26, kS = 22, kE = 8, kUp = 82, kDown = 81, kSpace = 44;
  return place == kW ? kUp : place == kS ? kDown : place == kE ? kSpace : place;
}

bool undoes(const InputEvent& later, const InputEvent& earlier) {
  return later.code == earlier.code && !earlier.repeat &&
         ((earlier.kind == Kind::key_down && later.kind == Kind::key_up) ||
          (earlier.kind == Kind::button_down && later.kind == Kind::button_up));
}

}  // namespace

void Controls::add(const InputEvent& event) {
  const std::lock_guard lock(mutex_);
  if (event.kind == Kind::motion && !waiting_.empty() && waiting_.back().kind == Kind::motion) {
    waiting_.back().dx += event.dx;
    waiting_.back().dy += event.dy;
    return;
  }
  waiting_.push_back(event);
}

Resume Controls::take(bool in_level) {
  const std::lock_guard lock(mutex_);
  Resume resume;
  while (!waiting_.empty() && resume.count < resume.events.size()) {
    const auto is_undone = [&](const InputEvent& taken) { return undoes(waiting_.front(), taken); };
    if (std::ranges::any_of(std::span(resume.events).first(resume.count), is_undone)) break;
    InputEvent& event = resume.events[resume.count++] = waiting_.front();
    // A key that went down in a level may come up in a menu.
    if (in_level || event.kind == Kind::key_up) event.scancode = place_in_level(event.scancode);
    waiting_.pop_front();
  }
  return resume;
}

}  // namespace vecdoom::game

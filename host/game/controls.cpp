#include "game/controls.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "game/settings.hpp"

namespace vecdoom::game {
namespace {

using Kind = InputEvent::Kind;

/// By the key's place, so that other keyboard layouts get the same cluster.
std::optional<InputEvent> button_for(const InputEvent& event) {
  constexpr int kPlaceOfW = 26, kPlaceOfS = 22, kPlaceOfE = 8;
  if (event.kind != Kind::key_down && event.kind != Kind::key_up) return std::nullopt;
  if (event.repeat) return std::nullopt;
  const Kind kind = event.kind == Kind::key_down ? Kind::button_down : Kind::button_up;
  switch (event.scancode) {
    case kPlaceOfW:
      return InputEvent{.kind = kind, .code = kForwardButton};
    case kPlaceOfS:
      return InputEvent{.kind = kind, .code = kBackwardButton};
    case kPlaceOfE:
      return InputEvent{.kind = kind, .code = kUseButton};
    default:
      return std::nullopt;
  }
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
  if (const auto button = button_for(event)) waiting_.push_back(*button);
  waiting_.push_back(event);
}

Resume Controls::take() {
  const std::lock_guard lock(mutex_);
  Resume resume;
  while (!waiting_.empty() && resume.count < resume.events.size()) {
    const auto is_undone = [&](const InputEvent& taken) { return undoes(waiting_.front(), taken); };
    if (std::ranges::any_of(std::span(resume.events).first(resume.count), is_undone)) break;
    resume.events[resume.count++] = waiting_.front();
    waiting_.pop_front();
  }
  return resume;
}

}  // namespace vecdoom::game

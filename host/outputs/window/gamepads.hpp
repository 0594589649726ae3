#pragma once

#include <SDL.h>

#include <optional>

#include "base/input.hpp"

namespace vecdoom {

/// All the gamepads that SDL knows, as one, whenever they are plugged in. SDL lets go of what a
/// gamepad held when it is unplugged.
class Gamepads {
 public:
  Gamepads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}
  ~Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;

  static std::optional<InputEvent> translate(const SDL_Event& event);

 private:
  bool started_;
};

}  // namespace vecdoom

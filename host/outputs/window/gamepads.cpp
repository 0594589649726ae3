#include "outputs/window/gamepads.hpp"

namespace vecdoom {

Gamepads::~Gamepads() {
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);  // which closes them all
}

std::optional<InputEvent> Gamepads::translate(const SDL_Event& event) {
  using Kind = InputEvent::Kind;
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      SDL_GameControllerOpen(event.cdevice.which);
      return std::nullopt;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      return std::nullopt;
    case SDL_CONTROLLERBUTTONDOWN:
      return InputEvent{.kind = Kind::pad_down, .code = event.cbutton.button};
    case SDL_CONTROLLERBUTTONUP:
      return InputEvent{.kind = Kind::pad_up, .code = event.cbutton.button};
    case SDL_CONTROLLERAXISMOTION:
      return InputEvent{.kind = Kind::pad_axis, .code = event.caxis.axis, .dx = event.caxis.value};
    default:
      return std::nullopt;
  }
}

}  // namespace vecdoom

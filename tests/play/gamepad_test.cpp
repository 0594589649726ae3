#include <SDL.h>
#include <doctest/doctest.h>

#include "game/playthrough.hpp"
#include "outputs/window/window.hpp"

namespace vecdoom::test {

TEST_CASE("a gamepad starts a game, walks, turns, shoots, is rebound and is plugged in again") {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  Window window("test", {64, 48});
  SDL_Joystick* pad = nullptr;
  const auto plug_in = [&] {
    const int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    pad = SDL_JoystickOpen(index);
    REQUIRE(pad != nullptr);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return index;
  };

  Playthrough play(options_for("freedoom2.wad"));
  const auto run = [&](int tics) {
    for (int i = 0; i < tics; ++i) {
      SDL_PumpEvents();
      while (const std::optional<InputEvent> event = window.next_event()) play.add(*event);
      play.run(1);
    }
  };
  const auto press = [&](std::initializer_list<SDL_GameControllerButton> buttons) {
    for (const SDL_GameControllerButton button : buttons) {
      for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
        SDL_JoystickSetVirtualButton(pad, button, state);
        run(3);
      }
    }
  };
  constexpr auto kA = SDL_CONTROLLER_BUTTON_A, kStart = SDL_CONTROLLER_BUTTON_START,
                 kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN, kY = SDL_CONTROLLER_BUTTON_Y;
  const int index = plug_in();
  run(3);
  press({kStart, kA, kA});
  run(20);
  const Scene start = play.scene();
  REQUIRE(start.map == Name("MAP01"));

  press({kStart, kDown, kA, kA, kA, kY, kStart});  // Options, Controls, Forward
  press({kY});
  CHECK(play.scene().position != start.position);
  run(60);

  const Scene rested = play.scene();
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  run(1);
  SDL_Delay(20);
  run(1);
  CHECK(std::sin((rested.angle - play.scene().angle).radians()) > 0);
  run(10);
  CHECK(play.scene().position != rested.position);
  CHECK(play.scene().overlay.hud->ammo[0] == 49);

  // Pulled out with all of that held, it lets go of everything.
  SDL_JoystickDetachVirtual(index);
  run(100);
  const Scene abandoned = play.scene();
  run(30);
  CHECK(play.scene().position == abandoned.position);
  CHECK(play.scene().angle == abandoned.angle);
  CHECK(play.scene().overlay.hud->ammo == abandoned.overlay.hud->ammo);
  SDL_JoystickClose(pad);

  plug_in();
  run(3);
  press({kY});
  CHECK(play.scene().position != abandoned.position);
}

}  // namespace vecdoom::test

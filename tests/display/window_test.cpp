#include "outputs/window/window.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

namespace vecdoom::test {

TEST_CASE("a key does not wait behind the pictures that a slow screen has missed") {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  Window window("test", {64, 48});
  while (window.next_event()) continue;

  for (int picture = 0; picture < 100; ++picture) window.wake();
  SDL_Event press{.key = {.type = SDL_KEYDOWN, .keysym = {.sym = 'w'}}};
  SDL_PushEvent(&press);

  const std::optional<InputEvent> event = window.next_event();
  REQUIRE(event);
  CHECK(event->presses('w'));
}

}  // namespace vecdoom::test

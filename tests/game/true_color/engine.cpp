// Uses SDL as a true-colour build of Crispy Doom does: its frames never pass through a palette.

#include <SDL.h>

int main() {
  for (;;) {
    SDL_PumpEvents();
    SDL_UpdateTexture(nullptr, nullptr, nullptr, 0);
  }
}

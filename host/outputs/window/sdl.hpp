#pragma once

// What this folder's files share of SDL. Private to it.

#include <SDL.h>

#include <memory>

#include "base/error.hpp"
#include "base/size.hpp"

namespace vecdoom::sdl {

struct Destroyer {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Destroyer>;

[[noreturn]] inline void fail_to_draw() {
  fail("cannot draw in a window: {}", SDL_GetError());
}

template <typename Object>
Owned<Object> own(Object* object) {
  if (object == nullptr) fail_to_draw();
  return Owned<Object>(object);
}

inline Owned<SDL_Texture> make_texture(SDL_Renderer* renderer, SDL_TextureAccess access,
                                       Size size) {
  Owned<SDL_Texture> texture =
      own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, access, size.width, size.height));
  // The glow is blurred by scaling, and lines would come out uneven at a scale that is not whole.
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  return texture;
}

}  // namespace vecdoom::sdl

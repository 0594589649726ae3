#pragma once

#include <vector>

#include "frame/vector_list.hpp"
#include "outputs/screen/settings.hpp"
#include "outputs/window/sdl.hpp"

namespace vecdoom {

/// screen::Phosphor's picture by a graphics processor: each line is a strip of three textured
/// quads, and the glow is the picture halved and doubled again.
class GpuPhosphor {
 public:
  explicit GpuPhosphor(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// Whether the renderer has what it takes: render targets, and blending by the maximum.
  static bool works_on(SDL_Renderer* renderer);

  /// The result has the list's size, and is valid until the next call.
  SDL_Texture* draw(const VectorList& list, const screen::Settings& settings, double seconds);

 private:
  void resize(Size size);
  void make_spot(float width);
  void add_line(ScreenPoint from, ScreenPoint to, Rgb color);
  void copy(SDL_Texture* from, SDL_Texture* to, SDL_BlendMode mode, float strength = 1);

  SDL_Renderer* renderer_;
  Size size_;
  float width_ = 0;
  float reach_ = 0;               // from a line's middle to the edge of its quads
  sdl::Owned<SDL_Texture> spot_;  // the light of a line with no length
  sdl::Owned<SDL_Texture> lines_;
  sdl::Owned<SDL_Texture> picture_;
  std::vector<sdl::Owned<SDL_Texture>> halves_;  // each half as wide as the one before
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace vecdoom

#pragma once

#include <chrono>
#include <optional>

#include "base/picture.hpp"
#include "outputs/screen/phosphor.hpp"
#include "outputs/window/gpu_phosphor.hpp"

namespace vecdoom {

/// Puts pictures and lists in an SDL window, each scaled to fit if it is not of the window's size.
class Presenter {
 public:
  explicit Presenter(SDL_Window* window);

  /// In pixels, of which a HiDPI screen has several to each of the window's points.
  Size size() const;

  void show(const RgbPicture& picture);
  void show(const VectorList& list, const screen::Settings& settings);

  /// Where the last one lies in a window of this size.
  SDL_Rect picture_in(Size window) const;

  /// Shows the last one again.
  void present();

 private:
  template <typename Fill>
  void fill_texture(Size size, Fill fill);

  sdl::Owned<SDL_Renderer> renderer_;
  sdl::Owned<SDL_Texture> texture_;
  Size texture_size_;
  screen::Phosphor phosphor_;
  std::optional<GpuPhosphor> gpu_phosphor_;
  std::chrono::steady_clock::time_point last_list_;
  SDL_Texture* showing_ = nullptr;
};

}  // namespace vecdoom

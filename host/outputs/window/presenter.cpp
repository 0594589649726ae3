#include "outputs/window/presenter.hpp"

#include <string_view>
#include <utility>

namespace vecdoom {
namespace {

/// The processor draws up to this size at the display's rate, and its picture is the reference.
constexpr Size kLargestForProcessor{1920, 1200};

/// Without a graphics processor OpenGL is emulated, far more slowly than we draw.
bool is_emulated(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  if (!std::string_view(info.name).starts_with("opengl")) return false;
  constexpr unsigned kGlRenderer = 0x1F01;
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* const name = get_string != nullptr ? get_string(kGlRenderer) : nullptr;
  return name != nullptr &&
         (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

sdl::Owned<SDL_Renderer> open_renderer(SDL_Window* window) {
  // X11 takes pixels from shared memory, which spares the software renderer a trip through OpenGL.
  const bool has_framebuffer = std::string_view(SDL_GetCurrentVideoDriver()) == "x11";
  if (has_framebuffer) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  sdl::Owned<SDL_Renderer> renderer = sdl::own(SDL_CreateRenderer(window, -1, 0));
  const bool is_chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr;
  if (is_chosen || !has_framebuffer || !is_emulated(renderer.get())) return renderer;
  renderer.reset();
  return sdl::own(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE));
}

}  // namespace

Presenter::Presenter(SDL_Window* window) : renderer_(open_renderer(window)) {
  if (GpuPhosphor::works_on(renderer_.get())) gpu_phosphor_.emplace(renderer_.get());
  present();
}

Size Presenter::size() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

template <typename Fill>
void Presenter::fill_texture(Size size, Fill fill) {
  if (std::exchange(texture_size_, size) != size) {
    texture_ = sdl::make_texture(renderer_.get(), SDL_TEXTUREACCESS_STREAMING, size);
  }
  void* pixels = nullptr;
  int pitch = 0;
  if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) sdl::fail_to_draw();
  fill(static_cast<uint32_t*>(pixels), pitch);
  SDL_UnlockTexture(texture_.get());
  showing_ = texture_.get();
}

void Presenter::show(const RgbPicture& picture) {
  static_assert(sizeof(Rgb) == 3);
  fill_texture(picture.size, [&](uint32_t* pixels, int pitch) {
    SDL_ConvertPixels(picture.size.width, picture.size.height, SDL_PIXELFORMAT_RGB24,
                      picture.pixels.data(), 3 * picture.size.width, SDL_PIXELFORMAT_RGB888, pixels,
                      pitch);
  });
  present();
}

void Presenter::show(const VectorList& list, const screen::Settings& settings) {
  const auto now = std::chrono::steady_clock::now();
  const double seconds =
      std::chrono::duration<double>(now - std::exchange(last_list_, now)).count();
  if (gpu_phosphor_ && list.size.area() > kLargestForProcessor.area()) {
    showing_ = gpu_phosphor_->draw(list, settings, seconds);
  } else {
    fill_texture(list.size, [&](uint32_t* pixels, int pitch) {
      phosphor_.draw(list, settings, seconds, pixels, pitch / sizeof *pixels);
    });
  }
  present();
}

SDL_Rect Presenter::picture_in(Size window) const {
  if (showing_ == nullptr) return {};
  Size shown;
  SDL_QueryTexture(showing_, nullptr, nullptr, &shown.width, &shown.height);
  const double scale =
      std::min(1.0 * window.width / shown.width, 1.0 * window.height / shown.height);
  const auto width = static_cast<int>(std::lround(shown.width * scale));
  const auto height = static_cast<int>(std::lround(shown.height * scale));
  return {(window.width - width) / 2, (window.height - height) / 2, width, height};
}

void Presenter::present() {
  const Size window = size();
  const SDL_Rect place = picture_in(window);
  if (Size{place.w, place.h} != window) SDL_RenderClear(renderer_.get());
  if (showing_ != nullptr) SDL_RenderCopy(renderer_.get(), showing_, nullptr, &place);
  SDL_RenderPresent(renderer_.get());
}

}  // namespace vecdoom

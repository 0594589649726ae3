#include "outputs/window/gpu_phosphor.hpp"

#include <doctest/doctest.h>

#include "outputs/screen/phosphor.hpp"
#include "play/desktop.hpp"

namespace vecdoom::test {
namespace {

constexpr Size kSize{640, 480};

/// SDL's OpenGL renderer under Xvfb, which is Mesa's software one where there is no GPU.
class OpenGl {
 public:
  OpenGl() {
    SDL_setenv("DISPLAY", desktop_.name().c_str(), 1);
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    REQUIRE(SDL_Init(SDL_INIT_VIDEO) == 0);
    window_ = sdl::own(SDL_CreateWindow("test", 0, 0, kSize.width, kSize.height, 0));
    renderer_ = sdl::own(SDL_CreateRenderer(window_.get(), -1, 0));
    REQUIRE(GpuPhosphor::works_on(renderer_.get()));
    phosphor_.emplace(renderer_.get());
  }
  ~OpenGl() {
    phosphor_.reset();
    renderer_.reset();
    window_.reset();
    SDL_Quit();
  }
  OpenGl(const OpenGl&) = delete;
  OpenGl& operator=(const OpenGl&) = delete;

  RgbPicture draw(const VectorList& list, const screen::Settings& settings, double seconds = 0) {
    SDL_SetRenderTarget(renderer_.get(), phosphor_->draw(list, settings, seconds));
    RgbPicture picture(kSize);
    REQUIRE(SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGB24,
                                 picture.pixels.data(), 3 * kSize.width) == 0);
    return picture;
  }

 private:
  Desktop desktop_;
  sdl::Owned<SDL_Window> window_;
  sdl::Owned<SDL_Renderer> renderer_;
  std::optional<GpuPhosphor> phosphor_;
};

/// Lines in every direction, which do not touch.
VectorList spokes() {
  VectorList list{.subpixel_bits = 3, .colors = Colors::rgb};
  for (int degrees = 0; degrees < 360; degrees += 15) {
    const auto at = [&](double middle, double radius, double turn) {
      return static_cast<int16_t>(8 * (middle + radius * std::cos((degrees - turn) / 57.296)));
    };
    list.vectors.push_back({at(320, 60, 0),
                            at(240, 60, 90),
                            at(320, 200, 0),
                            at(240, 200, 90),
                            0,
                            VectorKind::hud,
                            0,
                            {255, static_cast<uint8_t>(degrees / 2), 40}});
  }
  return list;
}

/// All the difference between two pictures, as a share of the light of the second.
double difference(const RgbPicture& a, const RgbPicture& b) {
  double apart = 0;
  double light = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) {
    for (const auto channel : {&Rgb::red, &Rgb::green, &Rgb::blue}) {
      apart += std::abs(a.pixels[i].*channel - b.pixels[i].*channel);
      light += b.pixels[i].*channel;
    }
  }
  return apart / light;
}

TEST_CASE_FIXTURE(OpenGl,
                  "the GPU draws the processor's lines and afterglow, and nearly its glow") {
  screen::Phosphor processor;
  const screen::Settings sharp{.line_width = 2, .glow = 0, .persistence = 100};
  CHECK(difference(draw(spokes(), sharp), processor.draw(spokes(), sharp, 0)) < 0.03);

  const VectorList nothing{.subpixel_bits = 3, .colors = Colors::rgb};
  CHECK(difference(draw(nothing, sharp, 0.1), processor.draw(nothing, sharp, 0.1)) < 0.04);

  // With no glow at all the difference would be a half.
  const screen::Settings glowing{.line_width = 2};
  CHECK(difference(draw(spokes(), glowing), processor.draw(spokes(), glowing, 0)) < 0.2);
}

}  // namespace
}  // namespace vecdoom::test

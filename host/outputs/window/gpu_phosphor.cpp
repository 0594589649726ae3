#include "outputs/window/gpu_phosphor.hpp"

#include "outputs/screen/line_raster.hpp"

namespace vecdoom {
namespace {

SDL_BlendMode blend_mode(SDL_BlendFactor of_old, SDL_BlendOperation operation) {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, of_old, operation, SDL_BLENDFACTOR_ONE,
                                    of_old, operation);
}

SDL_BlendMode keep_brightest() {
  return blend_mode(SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_MAXIMUM);
}

SDL_BlendMode fill_the_dark() {
  return blend_mode(SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR, SDL_BLENDOPERATION_ADD);
}

bool supports(SDL_Renderer* renderer, SDL_BlendMode mode) {
  const bool is_set = SDL_SetRenderDrawBlendMode(renderer, mode) == 0;
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
  return is_set;
}

}  // namespace

bool GpuPhosphor::works_on(SDL_Renderer* renderer) {
  return supports(renderer, fill_the_dark()) && SDL_RenderTargetSupported(renderer) == SDL_TRUE;
}

void GpuPhosphor::resize(Size size) {
  constexpr int kFarBlurRows = 100;
  size_ = size;
  lines_ = sdl::make_texture(renderer_, SDL_TEXTUREACCESS_TARGET, size);
  picture_ = sdl::make_texture(renderer_, SDL_TEXTUREACCESS_TARGET, size);
  halves_.clear();
  while (halves_.size() < 3 || size.height > kFarBlurRows) {
    size = {(size.width + 1) / 2, (size.height + 1) / 2};
    halves_.push_back(sdl::make_texture(renderer_, SDL_TEXTUREACCESS_TARGET, size));
  }
}

void GpuPhosphor::make_spot(float width) {
  constexpr int kSide = 64;
  width_ = width;
  reach_ = width / 2 + 1;
  std::vector<uint32_t> texels;
  texels.reserve(kSide * kSide);
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const float distance =
          std::hypot(2.0F * x + 1 - kSide, 2.0F * y + 1 - kSide) * reach_ / kSide;
      texels.push_back(0x010101 * std::lround(255 * screen::coverage_at(distance, width)));
    }
  }
  spot_ = sdl::make_texture(renderer_, SDL_TEXTUREACCESS_STATIC, {kSide, kSide});
  SDL_UpdateTexture(spot_.get(), nullptr, texels.data(), kSide * sizeof texels[0]);
  // SDL 2.26 cannot blend by the maximum in OpenGL. Joints are then a little brighter.
  SDL_SetTextureBlendMode(
      spot_.get(), supports(renderer_, keep_brightest()) ? keep_brightest() : fill_the_dark());
}

/// The spot's halves make the ends, and its middle column is stretched between them.
void GpuPhosphor::add_line(ScreenPoint from, ScreenPoint to, Rgb color) {
  const float length = std::hypot(to.x - from.x, to.y - from.y);
  const float x = length > 0 ? (to.x - from.x) / length * reach_ : reach_;
  const float y = length > 0 ? (to.y - from.y) / length * reach_ : 0;
  const auto first = static_cast<int>(vertices_.size());
  const auto add_rung = [&](ScreenPoint at, float u) {
    const SDL_Color tone{color.red, color.green, color.blue, 255};
    // To SDL a pixel's centre is at a half.
    vertices_.push_back({{at.x + 0.5F + y, at.y + 0.5F - x}, tone, {u, 0}});
    vertices_.push_back({{at.x + 0.5F - y, at.y + 0.5F + x}, tone, {u, 1}});
  };
  add_rung({from.x - x, from.y - y}, 0);
  add_rung(from, 0.5F);
  add_rung(to, 0.5F);
  add_rung({to.x + x, to.y + y}, 1);
  for (int i = first; i < first + 6; ++i) indices_.insert(indices_.end(), {i, i + 1, i + 2});
}

void GpuPhosphor::copy(SDL_Texture* from, SDL_Texture* to, SDL_BlendMode mode, float strength) {
  const auto level = static_cast<uint8_t>(255 * std::min(strength, 1.0F));
  SDL_SetRenderTarget(renderer_, to);
  SDL_SetTextureBlendMode(from, mode);
  SDL_SetTextureColorMod(from, level, level, level);
  SDL_RenderCopy(renderer_, from, nullptr, nullptr);
}

SDL_Texture* GpuPhosphor::draw(const VectorList& list, const screen::Settings& settings,
                               double seconds) {
  const bool is_new = list.size != size_;
  if (is_new) resize(list.size);
  if (settings.width_at(size_) != width_) make_spot(settings.width_at(size_));

  vertices_.clear();
  indices_.clear();
  const Palette palette = display_palette(list.tint);
  for (const Vector& vector : list.vectors) {
    add_line(list.from(vector), list.to(vector), list.color_of(vector, palette));
  }
  copy(lines_.get(), picture_.get(), SDL_BLENDMODE_NONE, is_new ? 0 : settings.afterglow(seconds));
  std::swap(lines_, picture_);
  SDL_RenderGeometry(renderer_, spot_.get(), vertices_.data(), static_cast<int>(vertices_.size()),
                     indices_.data(), static_cast<int>(indices_.size()));

  SDL_Texture* larger = lines_.get();
  for (const auto& half : halves_) {
    copy(larger, half.get(), SDL_BLENDMODE_NONE);
    larger = half.get();
  }
  // The smallest is the far blur. On its way back up it is added to the near one.
  const size_t near = halves_.size() - 3;
  for (size_t i = halves_.size() - 1; i > 0; --i) {
    copy(halves_[i].get(), halves_[i - 1].get(),
         i - 1 == near ? fill_the_dark() : SDL_BLENDMODE_NONE);
  }
  copy(lines_.get(), picture_.get(), SDL_BLENDMODE_NONE);
  // A texture cannot be brightened, so a strong glow is laid on more than once.
  for (float left = 0.6F * settings.glow; left > 0;) {
    copy(halves_[0].get(), picture_.get(), fill_the_dark(), left--);
  }
  SDL_SetRenderTarget(renderer_, nullptr);
  SDL_SetTextureBlendMode(picture_.get(), SDL_BLENDMODE_NONE);
  SDL_SetTextureColorMod(picture_.get(), 255, 255, 255);
  return picture_.get();
}

}  // namespace vecdoom

#include "outputs/screen/screen_output.hpp"

#include "outputs/screen/phosphor.hpp"

namespace vecdoom::screen {
namespace {

class WindowOutput final : public Output {
 public:
  WindowOutput(Surface& surface, std::shared_ptr<const SharedSettings> settings)
      : surface_(surface), settings_(std::move(settings)) {}

  Profile profile() const override { return profile_for(surface_.size(), settings_->get()); }
  void present(const VectorList& list) override { surface_.show(list, settings_->get()); }

 private:
  Surface& surface_;
  std::shared_ptr<const SharedSettings> settings_;
};

class OffscreenOutput final : public Output {
 public:
  OffscreenOutput(Size size, std::shared_ptr<const SharedSettings> settings, int frame_rate,
                  Preview preview)
      : size_(size),
        settings_(std::move(settings)),
        frame_rate_(frame_rate),
        preview_(std::move(preview)) {}

  Profile profile() const override { return profile_for(size_, settings_->get()); }

  void present(const VectorList& list) override {
    if (preview_) preview_(phosphor_.draw(list, settings_->get(), 1.0 / frame_rate_));
  }

 private:
  Size size_;
  std::shared_ptr<const SharedSettings> settings_;
  int frame_rate_;
  Preview preview_;
  Phosphor phosphor_;
};

}  // namespace

Profile profile_for(Size size, const Settings& settings) {
  // A window that is too large or too small is filled by scaling.
  const double scale = std::min(
      {1.0, 1.0 * kLargestSize.width / size.width, 1.0 * kLargestSize.height / size.height});
  const Size drawn{std::max(static_cast<int>(size.width * scale), kSmallestSize.width),
                   std::max(static_cast<int>(size.height * scale), kSmallestSize.height)};
  return {.viewport = {drawn, PixelShape::square},
          .subpixel_bits = VectorList::kMostSubpixelBits,
          .colors = Colors::rgb,
          .density = settings.density};
}

std::unique_ptr<Output> open_in_window(Surface& surface,
                                       std::shared_ptr<const SharedSettings> settings) {
  return std::make_unique<WindowOutput>(surface, std::move(settings));
}

std::unique_ptr<Output> open_offscreen(Size size, std::shared_ptr<const SharedSettings> settings,
                                       int frame_rate, Preview preview) {
  return std::make_unique<OffscreenOutput>(size, std::move(settings), frame_rate,
                                           std::move(preview));
}

}  // namespace vecdoom::screen

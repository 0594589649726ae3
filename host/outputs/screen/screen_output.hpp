#pragma once

#include <memory>

#include "outputs/output.hpp"
#include "outputs/screen/settings.hpp"

namespace vecdoom::screen {

inline constexpr Size kDefaultSize{1280, 720};

/// What the screen output needs from a window.
class Surface {
 public:
  virtual ~Surface() = default;

  /// In pixels. Any thread may ask.
  virtual Size size() const = 0;

  /// Returns once the window has taken the list, or has gone.
  virtual void show(const VectorList& list, const Settings& settings) = 0;
};

/// Square pixels, true colour, the finest precision and no budget.
Profile profile_for(Size size, const Settings& settings);

/// Draws at the surface's own size.
std::unique_ptr<Output> open_in_window(Surface& surface,
                                       std::shared_ptr<const SharedSettings> settings);

/// Draws pictures of one size, which are taken to come `frame_rate` times a second.
std::unique_ptr<Output> open_offscreen(Size size, std::shared_ptr<const SharedSettings> settings,
                                       int frame_rate, Preview preview);

}  // namespace vecdoom::screen

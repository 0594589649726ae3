#pragma once

#include "base/picture.hpp"
#include "outputs/screen/glow.hpp"
#include "outputs/screen/settings.hpp"

namespace vecdoom::screen {

/// Draws lists as a vector monitor shows them: smooth lines that glow, and may linger.
class Phosphor {
 public:
  /// Fills `pixels`, of the list's size and in 0x00RRGGBB. `seconds` have passed since the last
  /// list.
  void draw(const VectorList& list, const Settings& settings, double seconds, uint32_t* pixels,
            size_t stride);

  /// The same picture, which is valid until the next call.
  const RgbPicture& draw(const VectorList& list, const Settings& settings, double seconds);

 private:
  void light_up(const VectorList& list, const Settings& settings, double seconds);
  void write(Strip strip, const Settings& settings, uint32_t* out, size_t stride);

  LineRaster lines_;
  Glow glow_;
  bool lingers_ = false;  // whether the last picture is to show through this one
  RgbPicture picture_;
};

}  // namespace vecdoom::screen

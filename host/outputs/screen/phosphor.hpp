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
  template <typename RowAt, typename TakeRow>
  void draw_rows(const VectorList& list, const Settings& settings, double seconds, RowAt row_at,
                 TakeRow take_row);

  LineRaster lines_;
  Glow glow_;
  bool lingers_ = false;  // whether `lines_` still holds the last picture
  std::vector<uint32_t> row_;
  RgbPicture picture_;
};

}  // namespace vecdoom::screen

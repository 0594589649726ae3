#include "vectorize/overlay/screen_layout.hpp"

#include <algorithm>

namespace vecdoom::overlay {

ScreenLayout::ScreenLayout(const Screen& screen, const PictureCache& pictures)
    : pictures_(pictures) {
  constexpr size_t kMostPatches = 256;
  constexpr float kHalfText = 3;
  patches_ = std::span(screen.patches).first(std::min(screen.patches.size(), kMostPatches));
  for (const ScreenPatch& patch : patches_) {
    if (part_of(patch.name).role == Role::cursor) cursor_y_ = middle_of(patch).y;
  }
  for (const ScreenText& text : screen.texts) {
    if (text.style == TextStyle::selected) cursor_y_ = text.y + kHalfText;
  }
}

Point ScreenLayout::extent_of(const ScreenPatch& patch) const {
  const Size size = pictures_.size_of(patch.name);
  return {float(size.width), float(size.height)};
}

bool ScreenLayout::is_backdrop(const ScreenPatch& patch) const {
  return pictures_.size_of(patch.name).area() >= kDoomSize.area();
}

bool ScreenLayout::is_chosen(float y) const {
  constexpr float kHalfRow = 7;
  return cursor_y_ && std::abs(y - *cursor_y_) <= kHalfRow;
}

float ScreenLayout::rank_of_row(float y) const {
  if (is_chosen(y)) return menu_rank::kChosenRow;
  return menu_rank::kOtherRows - std::min(std::abs(y - cursor_y_.value_or(0)), 200.0F);
}

}  // namespace vecdoom::overlay

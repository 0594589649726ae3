#include "sources/game/input/menu_pointer.hpp"

#include <algorithm>
#include <cmath>

#include "assets/patch_roles/patch_roles.hpp"

namespace vecdoom::game {

void MenuPointer::move_to(MenuPoint point) {
  constexpr int kLeastMove = 3;
  if (!rest_) rest_ = point;
  if (position_ || std::abs(point.x - rest_->x) + std::abs(point.y - rest_->y) >= kLeastMove) {
    position_ = point;
  }
}

int rows_from_cursor(const Screen& menu, MenuPoint point) {
  constexpr int kRowHeight = 16, kCursorAboveRow = 5;
  const auto role_of = [](const ScreenPatch& patch) { return part_of(patch.name).role; };
  const auto cursor = std::ranges::find(menu.patches, Role::cursor, role_of);
  if (cursor == menu.patches.end()) return 0;
  const int cursor_row = cursor->y + kCursorAboveRow;
  const auto rows = static_cast<int>(std::floor(double(point.y - cursor_row) / kRowHeight));

  // On the pages of saved games, the rows are the slots' frames.
  const bool has_slots = std::ranges::count(menu.patches, Role::frame_left, role_of) != 0;
  const auto is_in_row = [&](const ScreenPatch& patch) {
    return role_of(patch) == (has_slots ? Role::frame_left : Role::menu_item) &&
           std::abs(patch.y - (cursor_row + rows * kRowHeight)) < kRowHeight / 2;
  };
  return std::ranges::any_of(menu.patches, is_in_row) ? rows : 0;
}

}  // namespace vecdoom::game

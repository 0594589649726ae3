#pragma once

#include <optional>
#include <span>

#include "assets/patch_roles/patch_roles.hpp"
#include "frame/screen.hpp"
#include "vectorize/overlay/canvas.hpp"
#include "vectorize/overlay/picture_cache.hpp"

namespace vecdoom::overlay {

/// A menu outranks everything else. As a budget shrinks it loses these from the last up, so that
/// the cursor and the chosen item are what remains.
namespace menu_rank {
inline constexpr float kArrow = rank::kMenu + 990;  // stands in for the skull
inline constexpr float kChosenRow = rank::kMenu + 900;
inline constexpr float kOtherRows = rank::kMenu + 800;  // less their distance from the cursor
inline constexpr float kSkull = rank::kMenu + 500;
inline constexpr float kHeading = rank::kMenu + 400;
inline constexpr float kNote = rank::kMenu + 300;
/// Lettering that is traced from a picture, or drawn by an artist. The font stands in for it.
inline constexpr float kTraced = rank::kMenu + 200;
}  // namespace menu_rank

/// Where the patches of a Screen lie, and which row of its menu is chosen.
class ScreenLayout {
 public:
  ScreenLayout(const Screen& screen, const PictureCache& pictures);

  /// As many as are drawn.
  std::span<const ScreenPatch> patches() const { return patches_; }

  static Point corner_of(const ScreenPatch& patch) { return {float(patch.x), float(patch.y)}; }
  Point extent_of(const ScreenPatch& patch) const;
  Point middle_of(const ScreenPatch& patch) const {
    return corner_of(patch) + extent_of(patch) * 0.5F;
  }
  bool is_backdrop(const ScreenPatch& patch) const;

  /// `y` is the middle of the row.
  bool is_chosen(float y) const;
  float rank_of_row(float y) const;

  bool has_cursor() const { return cursor_y_.has_value(); }

 private:
  const PictureCache& pictures_;
  std::span<const ScreenPatch> patches_;
  std::optional<float> cursor_y_;
};

}  // namespace vecdoom::overlay

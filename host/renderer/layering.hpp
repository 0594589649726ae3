#pragma once

#include <vector>

#include "renderer/frame.hpp"
#include "renderer/sprite_projection.hpp"
#include "renderer/wall_tiers.hpp"

namespace vecdoom::renderer {

/// Clips sprites by the walls before them, and puts sprites and grates in back-to-front order.
class Layering {
 public:
  /// How many times over the things in view may span the screen's width. A crowd of ten thousand
  /// monsters takes about 300.
  static constexpr size_t kMostOverdraw = 2048;

  explicit Layering(Frame& frame) : frame_(frame) {}

  /// `openings` are those of WallTiers.
  void add_things(std::span<const uint32_t> sectors, std::span<const Opening> openings);
  void add_weapon(std::span<const WeaponSprite> weapon);

 private:
  static constexpr int kStripWidth = 32;

  /// How a wall hides sprites behind it: from below, those whose foot is under `floor`, and from
  /// above, those whose head is over `ceiling`.
  struct Silhouette {
    uint32_t wall = 0;
    Region opening;
    Fixed floor;
    Fixed ceiling;
  };

  void gather_silhouettes(std::span<const Opening> openings);
  void add_sprite(const ProjectedSprite& projected);
  void unclip(const ProjectedSprite& projected);
  void clip(const ProjectedSprite& projected, const Silhouette& silhouette);
  void add_layer(const ProjectedSprite& projected);
  void add_grate(uint32_t wall, ColumnRange columns);

  Frame& frame_;
  std::vector<ProjectedSprite> projected_;
  std::vector<std::pair<Fixed, uint32_t>> order_;  // scale, and index into projected_
  std::vector<Silhouette> silhouettes_;            // back to front
  std::vector<uint64_t>
      strips_;  // for each strip of the screen, a bit per silhouette that is in it
  size_t words_per_strip_ = 0;
  std::vector<bool> grate_layered_;  // parallel to Visibility::rows
  std::vector<Rows> clip_;           // of the sprite at hand, by column
};

}  // namespace vecdoom::renderer

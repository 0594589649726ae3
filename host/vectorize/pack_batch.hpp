#pragma once

#include <array>

#include "vectorize/line_clipper.hpp"
#include "vectorize/segment_pack.hpp"

namespace vecdoom::vectorize {

/// What is the same for all the tiles of a surface.
struct SurfaceView {
  Projected per_u;  // as in TexelPlane
  Projected per_v;
  float area = 0;     // as in TexelLookup
  float detail = 1;   // as in DrawContext
  float nearest = 0;  // the least depth at which the surface can show
  ScreenPoint low;    // the corners of the box that it shows in
  ScreenPoint high;

  static SurfaceView within(const Box& bounds, const TexelPlane& plane, float area, float detail,
                            float nearest) {
    const Box box = bounds.grown(1);
    return {plane.per_u,
            plane.per_v,
            area,
            detail,
            nearest,
            center_of({box.left, box.top}),
            center_of({box.right, box.bottom})};
  }
};

/// Packs that wait to be drawn on one surface. Few of their pieces show, and which ones is as good
/// as random, so all are projected and sifted with no branch before the first is drawn.
class PackBatch {
 public:
  bool full() const { return count_ == kSize; }

  /// `origin` is that of the pack's tile.
  void add(const SegmentPack& pack, Projected origin) { placed_[count_++] = {&pack, origin}; }

  /// Draws the pieces that show, each in `style_for(color, haze, merit)`, and empties the batch.
  /// One that is shorter than a pixel or two is merged with the next of its stroke.
  template <typename StyleFor>
  void draw(LineClipper& clipper, const SurfaceView& view, StyleFor style_for) {
    const float shortest_step = 2 / view.detail;
    const int shown = project(view);
    int start = 0;  // the lane in which the line at hand began
    bool is_merging = false;
    for (const uint8_t piece : std::span(shown_).first(shown)) {
      const int slot = piece / SegmentPack::kSize;
      const int lane = piece % SegmentPack::kSize;
      const ProjectedPack& seen = projected_[slot];
      const LineStyle style =
          style_for(placed_[slot].pack->colors[lane], seen.haze[lane], seen.merit[lane]);
      if ((seen.too_near >> lane & 1) != 0) {
        draw_far_part(clipper, view, placed_[slot], lane, style);
        continue;
      }
      start = lane + (start - lane) * is_merging;
      const ScreenPoint from{seen.from_x[start], seen.from_y[start]};
      const ScreenPoint to{seen.to_x[lane], seen.to_y[lane]};
      is_merging = (steps_between(from, to) < shortest_step) & ((seen.mergeable >> lane & 1) != 0);
      clipper.line(from, to, style, !is_merging);
    }
    count_ = 0;
  }

 private:
  static constexpr int kSize = 256 / SegmentPack::kSize;  // so that a byte can name any piece

  struct PlacedPack {
    const SegmentPack* pack = nullptr;
    Projected origin;
  };

  struct ProjectedPack {
    SegmentPack::Lanes from_x{}, from_y{}, to_x{}, to_y{}, haze{}, merit{};
    uint32_t too_near = 0;  // a bit for each piece that nears the eye, so has no ends on the screen
    uint32_t mergeable = 0;  // and for each whose stroke goes on, and shows, in the next
  };

  /// Returns the number of pieces that are large enough, and not outside the view's box.
  int project(const SurfaceView& view);
  static uint32_t project(const SegmentPack& pack, const TexelPlane& tile, const SurfaceView& view,
                          ProjectedPack& out);

  static void draw_far_part(LineClipper& clipper, const SurfaceView& view, const PlacedPack& placed,
                            int lane, const LineStyle& style);

  int count_ = 0;
  std::array<PlacedPack, kSize> placed_;
  std::array<ProjectedPack, kSize> projected_;
  std::array<uint8_t, kSize * SegmentPack::kSize> shown_{};  // slot * 8 + lane
};

}  // namespace vecdoom::vectorize

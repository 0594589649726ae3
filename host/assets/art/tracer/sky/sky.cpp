#include "assets/art/tracer/sky/sky.hpp"

#include "assets/art/tracer/engraving/engrave.hpp"
#include "assets/art/tracer/geometry/network.hpp"
#include "assets/art/tracer/sky/skyline.hpp"

namespace vecdoom::art {
namespace {

constexpr Rgb kGreyAir{205, 222, 255};

/// The bright heart of a star or of a lit window, and how far it rises above the dark around it.
struct Star {
  Cell at;
  float rise = 0;
};

/// The brightest first.
std::vector<Star> find_stars(const ScalarMap& light) {
  constexpr float kBrightestNight = 0.3F;
  constexpr float kBrightStar = 0.75F;
  constexpr float kFaintestRise = 0.25F;
  constexpr int kTexelsPerStar = 90;
  std::vector<Star> stars;
  for_each_cell(light.grid, [&](Cell cell) {
    if (light[cell] < kFaintestRise) return;
    // Of two equal neighbours, the first in reading order is the star.
    const auto outshines = [&](Cell offset) {
      const bool is_earlier = offset.y < 0 || (offset.y == 0 && offset.x < 0);
      return is_earlier && cell.y + offset.y >= 0 ? light[cell + offset] >= light[cell]
                                                  : light[cell + offset] > light[cell];
    };
    if (std::ranges::any_of(kNeighbours, outshines)) return;
    const auto ring_at = [&](int reach) {
      std::vector<float> ring(kNeighbours.size());
      std::ranges::transform(kNeighbours, ring.begin(), [&](Cell way) {
        return light[cell + Cell{reach * way.x, reach * way.y}];
      });
      return quantile(std::move(ring), 0.65F);
    };
    // A bright star has a wider halo.
    const float night = light[cell] > kBrightStar ? std::min(ring_at(2), ring_at(5)) : ring_at(2);
    if (night < kBrightestNight && light[cell] - night > kFaintestRise)
      stars.push_back({cell, light[cell] - night});
  });
  std::ranges::stable_sort(stars, std::greater{}, &Star::rise);
  stars.resize(std::min<size_t>(stars.size(), light.grid.size.area() / kTexelsPerStar));
  return stars;
}

/// The median of each cell and its neighbours, which has no stars and no dither.
ScalarMap without_specks(const ScalarMap& light) {
  return tabulate<float>(light.grid, [&](Cell cell) {
    std::array<float, 9> near{light[cell]};
    std::ranges::transform(kNeighbours, near.begin() + 1,
                           [&](Cell to) { return light[cell + to]; });
    std::ranges::nth_element(near, near.begin() + 4);
    return near[4];
  });
}

class SkyTracer {
 public:
  explicit SkyTracer(const Raster& raster)
      : raster_(raster),
        skyline_(find_skyline(raster)),
        light_(tabulate<float>(raster.grid,
                               [&](Cell cell) { return intensity_of(raster.colors[cell]); })),
        land_(tabulate<uint8_t>(
            raster.grid,
            [&](Cell cell) { return !skyline_.empty() && cell.y >= skyline_[cell.x]; })),
        air_(erode(tabulate<uint8_t>(raster.grid, [&](Cell cell) { return !land_[cell]; }), 2)),
        glow_(blur(without_specks(light_), 1.5F)) {
    std::vector<float> glows;
    for_each_cell(raster.grid, [&](Cell cell) {
      if (air_[cell] && cell.y < kHorizonRow) glows.push_back(glow_[cell]);
    });
    shadow_ = quantile(glows, 0.1F);
    highlight_ = std::max(quantile(glows, 0.97F), shadow_ + 0.1F);
  }

  std::vector<Stroke> trace() && {
    add_skyline();
    add_stars();
    add_cloud_edges();
    add_air();
    add_land();
    return std::move(strokes_);
  }

 private:
  void add_skyline() {
    if (skyline_.empty()) return;
    constexpr int kStretch = 32;  // columns that share one colour
    const int width = raster_.grid.size.width;
    const auto point_at = [&](int x) { return TexelPoint{x + 0.5F, float(skyline_[x % width])}; };
    for (int first = 0; first < width; first += kStretch) {
      Path path;
      for (int x = first; x <= std::min(first + kStretch, width); ++x) path.push_back(point_at(x));
      strokes_.push_back(
          {.points = simplify(smooth(path), 0.55F),
           .color = paler_color(color_along(raster_, path)),
           .brightness = std::min(0.3F + 2 * intensity_of(color_along(raster_, path)), 1.0F),
           .weight = 8});
    }
  }

  static Rgb paler_color(Rgb color) {
    const Rgb line = line_color(color, kGreyAir);
    const auto paler = [](uint8_t channel) { return uint8_t(channel + (255 - channel) / 6); };
    return {paler(line.red), paler(line.green), paler(line.blue)};
  }

  void add_stars() {
    for (const auto [cell, rise] : find_stars(light_)) {
      if (land_[cell] && rise < 0.4F) continue;  // a fleck on a rock
      const TexelPoint at = cell.centre();
      Stroke star{.color = line_color(raster_.colors[cell]),
                  .brightness = std::min(1.25F * rise, 1.0F),
                  .weight = kLetteringWeight,
                  .accent = true};
      // A star that is larger than a texel has four rays.
      const bool is_large = !land_[cell] && glow_[cell] > 0.3F && rise > 0.45F;
      const float reach = is_large ? 2 : 0.25F;
      star.points = {at - TexelPoint{reach, 0}, at + TexelPoint{reach, 0}};
      strokes_.push_back(star);
      star.points = {at - TexelPoint{0, reach}, at + TexelPoint{0, reach}};
      if (is_large) strokes_.push_back(star);
    }
  }

  /// Where the air turns clearly brighter. Only the steep parts of each contour are an edge: the
  /// whole of it would be one more ring on a map.
  void add_cloud_edges() {
    constexpr float kShortest = 12;
    constexpr float kLongestSpot = 30;  // around: a large star, or too small a cloud
    const float range = highlight_ - shadow_;
    Mask drawn(raster_.grid);
    for (const float level : {0.62F, 0.3F}) {
      const Mask cloud = tabulate<uint8_t>(
          raster_.grid, [&](Cell cell) { return glow_[cell] > shadow_ + level * range; });
      const Mask crowded = dilate(drawn, 3);
      const auto is_edge = [&](TexelPoint at) {
        const auto step = [&](TexelPoint way) {
          return interpolate(glow_, at + way) - interpolate(glow_, at - way);
        };
        return air_[cell_of(at)] && !crowded[cell_of(at)] &&
               std::hypot(step({1, 0}), step({0, 1})) > 0.075F * range;
      };
      for (const Path& border : find_borders(cloud)) {
        if (is_closed(border) && length(border) < kLongestSpot) continue;
        for (const Path& edge : parts_where(smooth(smooth(border)), is_edge)) {
          if (length(edge) < kShortest) continue;
          for (const TexelPoint at : edge) drawn[cell_of(at)] = 1;
          strokes_.push_back({.points = simplify(edge, 0.6F),
                              .color = line_color(color_along(raster_, edge), kGreyAir),
                              .brightness = line_brightness(shadow_ + (level + 0.3F) * range),
                              .weight = 2.5F});
        }
      }
    }
    air_ = tabulate<uint8_t>(raster_.grid, [&, near = dilate(drawn, 1)](Cell cell) {
      return air_[cell] && !near[cell];
    });
  }

  /// Level lines, as close as the air is bright. Each row has its own threshold, as in an ordered
  /// dither, so shadows are left open and highlights fill in.
  void add_air() {
    constexpr float kRowSpacing = 2;
    constexpr std::array kThresholds = {-0.3F, 0.55F, 0.25F, 0.75F};
    constexpr float kBlackAir = 0.1F;
    constexpr float kShortest = 4;
    const int rows = static_cast<int>(raster_.grid.size.height / kRowSpacing);
    for (const float threshold : {kThresholds[0], kThresholds[2], kThresholds[1], kThresholds[3]}) {
      const float least = std::max(std::lerp(shadow_, highlight_, threshold), kBlackAir);
      for (int row = 0; row < rows; ++row) {
        if (kThresholds[row % kThresholds.size()] != threshold) continue;
        Path line;
        for (int x = 0; x <= raster_.grid.size.width; ++x)
          line.push_back({float(x), (row + 0.5F) * kRowSpacing});
        const auto is_lit = [&](TexelPoint at) {
          return air_[cell_of(at)] && glow_[cell_of(at)] >= least;
        };
        for (const Path& part : parts_where(line, is_lit)) {
          if (length(part) >= kShortest) add_streak(part);
        }
      }
    }
  }

  /// In pieces that are short enough to follow the air's colour.
  void add_streak(const Path& dense) {
    constexpr int kLongestPiece = 36;
    const int steps = segment_count(dense);
    const int pieces = (steps + kLongestPiece - 1) / kLongestPiece;
    for (int i = 0; i < pieces; ++i) {
      const Path piece(dense.begin() + i * steps / pieces,
                       dense.begin() + (i + 1) * steps / pieces + 1);
      float glow = 0;
      for (const TexelPoint at : piece) glow += glow_[cell_of(at)] / piece.size();
      strokes_.push_back({.points = {piece.front(), piece.back()},
                          .color = line_color(color_along(raster_, piece), kGreyAir),
                          .brightness = 0.9F * line_brightness(glow),
                          .weight = 3,
                          .shading = true});
    }
  }

  /// A few short strokes along the lit slopes.
  void add_land() {
    if (skyline_.empty()) return;
    const Mask slopes = erode(land_, 2);
    std::ranges::move(engrave(raster_, slopes,
                              {.spacing = 2.2F,
                               .smoothing = 1.2F,

                               .tone = {.local_contrast = 0.3F},
                               .darkest = 0.38F,
                               .cost_of_segment = 0.6F,
                               .most_segments = int(std::ranges::count(slopes.values, 1)) / 28,
                               .brightest = 0.85F,
                               .weight = 2.4F,
                               .grey = kSteel}),
                      std::back_inserter(strokes_));
  }

  /// Lines cover a part of the air, so they are brighter than it.
  static float line_brightness(float glow) { return std::min(1.7F * glow, 1.0F); }

  const Raster& raster_;
  std::vector<int> skyline_;
  ScalarMap light_;
  Mask land_;
  Mask air_;  // less a margin around the lines that are drawn so far
  ScalarMap glow_;
  float shadow_ = 0;  // the range of the glow in the air
  float highlight_ = 1;
  std::vector<Stroke> strokes_;
};

}  // namespace

LineArt trace_sky(const Raster& raster) {
  return {.size = raster.grid.size,
          .color = line_color(overall_color(raster), kGreyAir),
          .strokes = SkyTracer(raster).trace()};
}

}  // namespace vecdoom::art

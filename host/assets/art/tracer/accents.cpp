#include "assets/art/tracer/accents.hpp"

#include <span>

#include "assets/art/tracer/color.hpp"
#include "assets/art/tracer/engraving/engrave.hpp"
#include "assets/art/tracer/geometry/network.hpp"
#include "assets/art/tracer/hatching.hpp"

namespace vecdoom::art {
namespace {

constexpr float kLampWeight = 2.8F;
constexpr float kSwitchWeight = 4;

struct FloatRgb {
  float red = 0;
  float green = 0;
  float blue = 0;

  explicit FloatRgb(Rgb color) : red(color.red), green(color.green), blue(color.blue) {}
  float peak() const { return std::max({red, green, blue}); }
  float chroma() const { return peak() - std::min({red, green, blue}); }
  float vividness() const { return peak() + 0.8F * chroma(); }
};

/// True if one colour could be the other in a different light.
bool is_shade_of(Rgb a, Rgb b) {
  const FloatRgb x(a);
  const FloatRgb y(b);
  return std::hypot(x.red / x.peak() - y.red / y.peak(), x.green / x.peak() - y.green / y.peak(),
                    x.blue / x.peak() - y.blue / y.peak()) < 0.36F;
}

/// A region, alone on a small grid of its own.
struct IsolatedRegion {
  explicit IsolatedRegion(const Component& region) : bounds(bounds_of(region)) {
    const TexelPoint extent = bounds.extent();
    origin = cell_of(bounds.low) + Cell{-2, -2};
    mask = Mask(TexelGrid{{static_cast<int>(extent.u) + 4, static_cast<int>(extent.v) + 4}});
    for (const Cell cell : region) mask[{cell.x - origin.x, cell.y - origin.y}] = 1;
  }

  Path to_whole_picture(Path path) const {
    for (TexelPoint& point : path) point = point + TexelPoint{float(origin.x), float(origin.y)};
    return path;
  }

  Bounds bounds;
  Cell origin;
  Mask mask;
};

/// The share of a region's surroundings that differs clearly from its colour.
float prominence(const Raster& raster, const Mask& vivid, const Component& region) {
  const IsolatedRegion isolated(region);
  const Mask near = dilate(isolated.mask, 1);
  const Mask far = dilate(near, 1);
  const Rgb own = color_in(raster, region);
  float around = 1e-3F;
  float different = 0;
  for_each_cell(far.grid, [&](Cell cell) {
    if (!far[cell] || near[cell] || vivid[cell + isolated.origin]) return;
    ++around;
    different += color_distance(own, raster.colors[cell + isolated.origin]) > 80;
  });
  return different / around;
}

bool is_block(const Component& region, float least_share = 0.86F) {
  const TexelPoint extent = bounds_of(region).extent();
  return region.size() > least_share * extent.u * extent.v;
}

/// A bar becomes one line, a block a rectangle, a letter its centre line, and the rest outlines.
std::vector<Path> figure_of(const Component& region, float tolerance = 0.75F) {
  const IsolatedRegion isolated(region);
  const auto [low, high] = isolated.bounds;
  const TexelPoint extent = isolated.bounds.extent();
  const TexelPoint centre = isolated.bounds.centre();
  if (is_block(region)) {
    if (extent.v <= 2 && extent.u >= extent.v) return {{{low.u, centre.v}, {high.u, centre.v}}};
    if (extent.u <= 2) return {{{centre.u, low.v}, {centre.u, high.v}}};
    return {isolated.bounds.border()};
  }
  std::vector<Path> paths;
  const bool is_thin =
      std::ranges::count(erode(isolated.mask, 1).values, 1) < 0.08F * region.size();
  if (is_thin) {
    for (const Path& line : find_centre_lines(isolated.mask, 1)) {
      paths.push_back(isolated.to_whole_picture(simplify(line, tolerance)));
    }
    return paths;
  }
  for (const Path& border : find_borders(isolated.mask)) {
    if (length(border) < 11) continue;
    paths.push_back(isolated.to_whole_picture(straighten(smooth(border), tolerance)));
  }
  return paths;
}

void add_figure(Accents& accents, const Component& region, const std::vector<Path>& paths,
                Rgb color, float weight) {
  for (const Cell cell : region) accents.area[cell] = 1;
  for (const Path& path : paths) {
    accents.strokes.push_back({.points = path, .color = color, .weight = weight, .accent = true});
  }
}

/// From afar the sides of a square lamp would merge with each other and with its neighbours'. So it
/// gets one line along its middle, which outranks them and so stays when they have faded.
void add_lamp(Accents& accents, const Component& lamp, const std::vector<Path>& figure, Rgb color) {
  if (!is_block(lamp) || !is_closed(figure.front()))
    return add_figure(accents, lamp, figure, color, kLampWeight);
  constexpr float kSmallLamp = 6;
  const Bounds bounds = bounds_of(lamp);
  const auto [width, height] = bounds.extent();
  const TexelPoint reach = width >= height ? TexelPoint{width / 2, 0} : TexelPoint{0, height / 2};
  add_figure(accents, lamp, {{bounds.centre() - reach, bounds.centre() + reach}}, color,
             std::max(width, height) <= kSmallLamp ? kLampWeight : 1.6F);
  add_figure(accents, lamp, figure, color, 1.3F);
}

std::vector<Component> largest_regions(const Mask& mask, size_t smallest, size_t most) {
  std::vector<Component> regions = regions_of(mask);
  std::erase_if(regions, [&](const Component& region) { return region.size() < smallest; });
  std::ranges::stable_sort(regions, std::greater{}, &Component::size);
  regions.resize(std::min(regions.size(), most));
  return regions;
}

/// Texels of a strong colour that is not the image's own, or of a glaring white.
Mask vivid_texels(const Raster& raster) {
  std::vector<Rgb> dull;
  for (size_t i = 0; i < raster.colors.values.size(); i += 7)
    dull.push_back(raster.colors.values[i]);
  std::ranges::stable_sort(dull, {}, [](Rgb color) { return FloatRgb(color).chroma(); });
  dull.resize((dull.size() * 2 + 2) / 3);
  const Rgb ground = lit_color(std::move(dull));
  if (FloatRgb(ground).chroma() > 100) return Mask(raster.grid);  // lava: all of it glows
  const float shadow = quantile(raster.lightness().values, 0.25F);
  const ScalarMap colored = tabulate<float>(raster.grid, [&](Cell cell) {
    const FloatRgb own(raster.colors[cell]);
    // The heart of a lamp is paler than its rim.
    const bool strong =
        own.chroma() > (own.peak() > 200 ? 0.25F : 0.52F) * own.peak() && own.peak() > 60;
    return strong && !is_shade_of(raster.colors[cell], ground) ? own.peak() : 0;
  });
  return tabulate<uint8_t>(raster.grid, [&](Cell cell) {
    if (!raster.opaque[cell]) return false;
    const FloatRgb own(raster.colors[cell]);
    if (own.peak() > 215 && own.chroma() < 70 && raster.lightness()[cell] > shadow + 60)
      return true;
    // The dim fringe of a bright letter would join it to the next.
    const auto outshines = [&](Cell offset) {
      return 0.55F * colored[cell + offset] > colored[cell];
    };
    return colored[cell] > 0 && std::ranges::none_of(kNeighbours, outshines);
  });
}

std::vector<Stroke> glowing_fill(const Raster& raster, const Mask& area, const Hatching& style) {
  std::vector<Stroke> lines;
  add_shading(lines, raster, area, style);
  for (Stroke& line : lines) {
    line.accent = true;
    line.shading = false;
  }
  return lines;
}

/// The few largest places that are clearly more vivid in `raster` than in `other`.
std::vector<Component> lit_regions(const Raster& raster, const Raster& other) {
  const ScalarMap gain = tabulate<float>(raster.grid, [&](Cell cell) {
    const Rgb own = raster.colors[cell];
    const Rgb before = other.colors[cell];
    // A light that only changes colour counts in both states.
    const bool recoloured = FloatRgb(own).chroma() > 80 && !is_shade_of(own, before);
    return recoloured ? color_distance(own, before)
                      : FloatRgb(own).vividness() - FloatRgb(before).vividness();
  });
  const float threshold = std::max(45.0F, 0.5F * std::ranges::max(gain.values));
  const Mask lit =
      tabulate<uint8_t>(raster.grid, [&](Cell cell) { return gain[cell] > threshold; });
  std::vector<Component> regions = largest_regions(erode(dilate(lit, 1), 1), 2, 6);
  // The two states often differ in the wall around the switch too.
  std::erase_if(regions,
                [&](const Component& region) { return prominence(raster, lit, region) < 0.2F; });
  return regions;
}

/// What differs from the wall around a switch's lights: its plate, or its face.
Mask plate_around(const Raster& raster, const Mask& lights) {
  constexpr int kReach = 16;
  const Mask near = dilate(lights, kReach);
  ScalarMap difference(raster.grid);
  for (const ScalarMap& tone : raster.tones) {
    std::vector<float> wall;
    for_each_cell(raster.grid, [&](Cell cell) {
      if (!near[cell]) wall.push_back(tone[cell]);
    });
    const float usual = quantile(std::move(wall), 0.5F);
    for_each_cell(raster.grid,
                  [&](Cell cell) { difference[cell] += std::abs(tone[cell] - usual); });
  }
  difference = blur(difference, 1.2F);
  const Mask plate = tabulate<uint8_t>(
      raster.grid, [&](Cell cell) { return near[cell] && difference[cell] > 30; });
  // Stains and joints in the wall differ from it too, but are thin or lie apart from the lights.
  const Mask solid = dilate(erode(erode(dilate(united(plate, lights), 2), 2), 2), 2);
  Mask touching(raster.grid);
  for (const Component& region : regions_of(solid)) {
    if (std::ranges::none_of(region, [&](Cell cell) { return lights[cell]; })) continue;
    for (const Cell cell : region) touching[cell] = 1;
  }
  return touching;
}

/// Framed if it is square, and engraved like a sprite, so that a switch can be found from across
/// the room. The wall's own lines keep off it: crossing its shading, they would make a plaid.
void add_plate(Accents& accents, const Mask& plate, const Raster& raster) {
  const Mask face =
      tabulate<uint8_t>(raster.grid, [&](Cell cell) { return plate[cell] && !accents.area[cell]; });
  for (const Component& region : regions_of(plate)) {
    if (!is_block(region, 0.96F)) continue;
    const Path frame = bounds_of(region).border();
    accents.filling.push_back(
        {.points = frame, .color = line_color(color_in(raster, region), kSteel), .weight = 2});
  }
  std::ranges::move(engrave(raster, face,
                            {.spacing = 1.4F,
                             .smoothing = 0.95F,
                             .tone = {.local_contrast = 0.3F, .most_lift = 2.2F},
                             .darkest = 0.3F,
                             .cost_of_segment = 0.25F,
                             .most_segments = int(std::ranges::count(face.values, 1)) / 6,
                             .weight = 2.3F,
                             .grey = kSteel}),
                    std::back_inserter(accents.filling));
  accents.area = united(std::move(accents.area), dilate(plate, 1));
}

}  // namespace

Accents find_lamps(const Raster& raster) {
  const Mask vivid = vivid_texels(raster);
  std::vector<Component> lamps = largest_regions(vivid, 3, 48);
  std::erase_if(lamps, [&](const Component& region) {
    return FloatRgb(color_in(raster, region)).peak() < 95 ||
           prominence(raster, vivid, region) < (is_block(region) ? 0.5F : 0.66F);
  });
  // Draw all of them more coarsely rather than leave some out. What is ragged even then is no lamp.
  for (const float tolerance : {0.75F, 1.3F, 2.0F}) {
    Accents accents{{}, Mask(raster.grid)};
    int segments = 0;
    for (const Component& lamp : lamps) {
      const std::vector<Path> figure = figure_of(lamp, tolerance);
      for (const Path& path : figure) segments += segment_count(path);
      add_lamp(accents, lamp, figure, line_color(color_in(raster, lamp)));
    }
    if (segments > std::max(64, raster.grid.size.area() / 130)) continue;
    // A lamp that is only outlined looks switched off. Letters are too thin to be filled.
    accents.filling = glowing_fill(raster, dilate(erode(accents.area, 1), 1),
                                   {.cost_of_cut = 2, .brightest = 0.7F, .weight = 1.6F});
    accents.area = dilate(std::move(accents.area), raster.grid.wraps_across ? 2 : 1);
    return accents;
  }
  return {{}, Mask(raster.grid)};
}

Accents find_switch_lights(const Raster& raster, const Raster& other) {
  Accents accents{{}, Mask(raster.grid)};
  const auto outline = [&](const Component& region) {
    add_figure(accents, region, figure_of(region), line_color(color_in(raster, region)),
               kSwitchWeight);
  };
  std::ranges::for_each(lit_regions(raster, other), outline);
  accents.filling = glowing_fill(raster, accents.area, {.cost_of_cut = 9, .weight = 5});

  // Lights that are off, or on in both states, are dim: the difference is all that shines.
  const size_t lit = accents.strokes.size();
  for (const Component& region : lit_regions(other, raster)) {
    if (std::ranges::none_of(region, [&](Cell cell) { return accents.area[cell]; }))
      outline(region);
  }
  accents.area = dilate(std::move(accents.area), 1);
  const Mask plate = plate_around(raster, accents.area);
  const Accents lamps = find_lamps(raster);
  std::ranges::copy_if(lamps.strokes, std::back_inserter(accents.strokes), [&](const Stroke& line) {
    return !accents.area[cell_of(bounds_of(line.points).centre())];
  });
  for (Stroke& stroke : std::span(accents.strokes).subspan(lit)) stroke.brightness = 0.55F;
  accents.area = united(std::move(accents.area), lamps.area);
  add_plate(accents, plate, raster);
  return accents;
}

Accents find_glints(const Raster& raster) {
  const ScalarMap vividness = tabulate<float>(
      raster.grid, [&](Cell cell) { return FloatRgb(raster.colors[cell]).vividness(); });
  const ScalarMap around = blur(vividness, 1.8F);
  const Mask glinting = tabulate<uint8_t>(raster.grid, [&](Cell cell) {
    const FloatRgb own(raster.colors[cell]);
    const bool is_in_head = cell.y < 0.4F * raster.grid.size.height;
    return is_in_head && raster.opaque[cell] && own.peak() > 150 && own.chroma() > 90 &&
           vividness[cell] > around[cell] + 90;
  });
  Accents glints{{}, Mask(raster.grid)};
  std::vector<Component> spots = regions_of(glinting);
  std::erase_if(spots, [](const Component& spot) { return spot.size() > 10; });
  std::ranges::stable_sort(spots, std::greater{},
                           [&](const Component& spot) { return raster.lightness()[spot.front()]; });
  for (const Component& region : std::span(spots).first(std::min<size_t>(spots.size(), 4))) {
    add_figure(glints, region, figure_of(region), line_color(color_in(raster, region)),
               kSwitchWeight);
  }
  return glints;
}

}  // namespace vecdoom::art

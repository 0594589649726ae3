#include "vectorize/repeat.hpp"

#include <bit>

#include "frame/scene.hpp"
#include "frame/screen_point.hpp"

namespace vecdoom::vectorize {
namespace {

/// Where the art is cut. An axis that repeats as it is has no bounds.
struct Crop {
  Interval across{-INFINITY, INFINITY};
  Interval down{-INFINITY, INFINITY};
};

void add_cropped(const art::Stroke& stroke, art::TexelPoint shift, const Crop& crop,
                 std::vector<art::Stroke>& out) {
  bool continues = false;
  for (size_t i = 1; i < stroke.points.size(); ++i) {
    const art::TexelPoint from{stroke.points[i - 1].u + shift.u, stroke.points[i - 1].v + shift.v};
    const art::TexelPoint step{stroke.points[i].u - stroke.points[i - 1].u,
                               stroke.points[i].v - stroke.points[i - 1].v};
    Interval part;
    part.keep(from.u, step.u, crop.across.from, crop.across.to);
    part.keep(from.v, step.v, crop.down.from, crop.down.to);
    const auto at = [&](float t) {
      return art::TexelPoint{from.u + step.u * t, from.v + step.v * t};
    };
    if (part.from < part.to) {
      if (!continues) out.emplace_back(stroke).points = {at(part.from)};
      out.back().points.push_back(at(part.to));
    }
    continues = part.from < part.to && part.to == 1;
  }
}

bool leaves_rows(const art::LineArt& art) {
  return std::ranges::any_of(art.strokes, [&](const art::Stroke& stroke) {
    return std::ranges::any_of(stroke.points, [&](art::TexelPoint point) {
      return point.v < 0 || point.v > art.size.height;
    });
  });
}

}  // namespace

std::optional<art::LineArt> as_repeated(const art::LineArt& art, art::Use use, Repeating rules) {
  using art::Use;
  const auto [width, height] = art.size;
  if ((use != Use::wall && use != Use::grate && use != Use::sky) || art.size.area() == 0)
    return std::nullopt;
  const bool at_128 =
      use != Use::grate && rules == Repeating::vanilla && kVanillaTextureRows % height != 0;
  const bool at_own_width = use == Use::grate && rules == Repeating::boom;
  const Size period{
      at_own_width ? width : static_cast<int>(std::bit_floor(static_cast<unsigned>(width))),
      at_128 ? kVanillaTextureRows : height};
  if (period == art.size && (use != Use::grate || !leaves_rows(art))) return std::nullopt;

  // Strokes run past their tile's edges, so the neighbours' reach into what is kept.
  Crop crop;
  const int beside = period.width != width ? 1 : 0;
  if (beside != 0) crop.across = {0, static_cast<float>(period.width)};
  if (at_128 || use == Use::grate) crop.down = {0, static_cast<float>(period.height)};
  const int first_row = at_128 ? -1 : 0;
  const int last_row = at_128 ? period.height / height + 1 : 0;

  art::LineArt repeated = art;
  repeated.size = period;
  repeated.strokes.clear();
  if (!repeated.shape.empty()) repeated.shape.resize(period.width);
  for (const art::Stroke& stroke : art.strokes) {
    const bool is_upright = stroke.points.front().u == stroke.points.back().u;
    for (int row = first_row; row <= last_row; ++row) {
      for (int column = -beside; column <= beside; ++column) {
        // One piece of an endless line stands for all of it.
        if (stroke.endless && (is_upright ? row : column) != 0) continue;
        add_cropped(stroke, {static_cast<float>(column * width), static_cast<float>(row * height)},
                    crop, repeated.strokes);
      }
    }
  }
  return repeated;
}

}  // namespace vecdoom::vectorize

#include "renderer/automap.hpp"

#include <complex>
#include <numbers>

#include "renderer/specials.hpp"

namespace vecdoom::renderer {
namespace {

/// East is the real axis, and north the imaginary one. Multiplying turns and scales.
using MapVector = std::complex<double>;

MapVector to_vector(MapPoint point) {
  return {point.x.to_double(), point.y.to_double()};
}

struct MapBounds {
  explicit MapBounds(const wad::Map& map) {
    for (const wad::Line& line : map.lines) {
      for (const MapPoint end : {line.start, line.end}) {
        least = {std::min(least.real(), end.x.to_double()),
                 std::min(least.imag(), end.y.to_double())};
        most = {std::max(most.real(), end.x.to_double()), std::max(most.imag(), end.y.to_double())};
      }
    }
  }

  MapVector least{32768, 32768};
  MapVector most{-32768, -32768};
};

/// Collects lines that are given on the map, as the parts of them that lie on the picture.
class MapProjection {
 public:
  MapProjection(const Scene& scene, const wad::Map& map, Viewport viewport)
      : size_(viewport.size), stretch_(0.75 * viewport.doom_width() / viewport.size.height) {
    const Automap& automap = *scene.automap;
    if (automap.span) {
      span_ = *automap.span;
      centre_ = to_vector(automap.centre.value_or(scene.position));
      if (automap.rotates) turn_ = std::polar(1.0, std::numbers::pi / 2 - scene.angle.radians());
    } else {
      // The margin keeps the map clear of the HUD and the title.
      constexpr double kMargin = 1.25;
      const MapBounds bounds(map);
      const MapVector extent = bounds.most - bounds.least;
      span_ = std::max<double>(kMargin * std::max(extent.imag(), extent.real() / aspect()),
                               Automap::kLeastSpan);
      centre_ = (bounds.least + bounds.most) / 2.0;
    }
  }

  MapVector centre() const { return centre_; }

  /// Map units from the picture's top to its bottom.
  double span() const { return span_; }

  /// Map units from the picture's middle to a corner.
  double reach() const { return span_ * std::hypot(1, aspect()) / 2; }

  ScreenPoint to_screen(MapVector point) const {
    const MapVector offset = (point - centre_) * turn_ * (size_.height / span_);
    return {static_cast<float>((size_.width - 1) / 2.0 + offset.real() * stretch_),
            static_cast<float>((size_.height - 1) / 2.0 - offset.imag())};
  }

  void add(MapVector from, MapVector to, MapLineKind kind) {
    const ScreenPoint start = to_screen(from);
    const ScreenPoint end = to_screen(to);
    const ScreenPoint corner{size_.width - 1.0F, size_.height - 1.0F};
    Interval part;
    part.keep(start.x, end.x - start.x, 0, corner.x);
    part.keep(start.y, end.y - start.y, 0, corner.y);
    if (part.empty()) return;
    // An end that is not cut keeps its exact value, so that a beam finds the lines joined.
    const auto at = [&](float t) {
      const ScreenPoint point = t < 1 ? between(start, end, t) : end;
      return ScreenPoint{std::clamp(point.x, 0.0F, corner.x), std::clamp(point.y, 0.0F, corner.y)};
    };
    lines.push_back({at(part.from), at(part.to), kind});
  }

  std::vector<MapLine> lines;

 private:
  /// The picture's width over its height, as it is seen.
  double aspect() const { return size_.width / (stretch_ * size_.height); }

  Size size_;
  double stretch_;  // how many pixels across are as long as one pixel down
  double span_ = 1;
  MapVector centre_;
  MapVector turn_{1, 0};
};

std::optional<MapLineKind> kind_of_lock(Lock lock) {
  switch (lock) {
    case Lock::none:
      return std::nullopt;
    case Lock::red:
      return MapLineKind::red_lock;
    case Lock::yellow:
      return MapLineKind::yellow_lock;
    case Lock::blue:
      return MapLineKind::blue_lock;
    default:
      return MapLineKind::other_lock;
  }
}

/// Doom's rules, with the locks' colours that later ports added.
std::optional<MapLineKind> kind_on_map(const LevelState& level, const Automap& automap,
                                       size_t number) {
  constexpr uint16_t kNeverOnMap = 0x80;
  constexpr std::array<uint16_t, 2> kTeleporters{39, 97};
  const wad::Map& map = level.map();
  const wad::Line& line = map.lines[number];
  const bool is_cheating = automap.reveal >= Automap::Reveal::all_lines;
  if (!is_cheating) {
    if ((line.flags & kNeverOnMap) != 0) return std::nullopt;
    if (!automap.has_seen(number)) {
      if (automap.reveal == Automap::Reveal::seen) return std::nullopt;
      return MapLineKind::unseen;
    }
  }

  // A secret door passes for a wall, even if it has a lock.
  if ((line.flags & wad::Line::kSecret) != 0) return MapLineKind::wall;
  if (const auto lock = kind_of_lock(lock_of(line, level.rules()))) return lock;
  if (std::ranges::count(line.sides, wad::kNoIndex) > 0) return MapLineKind::wall;
  if (std::ranges::count(kTeleporters, line.special) > 0) return MapLineKind::teleporter;
  const wad::Sector& front = map.sectors[map.sides[line.sides[0]].sector];
  const wad::Sector& back = map.sectors[map.sides[line.sides[1]].sector];
  if (front.floor != back.floor) return MapLineKind::floor_step;
  if (front.ceiling != back.ceiling) return MapLineKind::ceiling_step;
  return is_cheating ? std::optional(MapLineKind::unseen) : std::nullopt;
}

/// A dart as large as a player, or larger if that would be too small to tell where it points.
void add_arrow(MapProjection& projection, MapPoint position, Angle heading, MapLineKind kind) {
  constexpr std::array<MapVector, 5> kDart{{{1, 0}, {-0.8, 0.6}, {-0.4, 0}, {-0.8, -0.6}, {1, 0}}};
  const double radius = std::max(18.0, projection.span() / (kind == MapLineKind::thing ? 400 : 50));
  const MapVector pose = std::polar(radius, heading.radians());
  for (size_t i = 1; i < kDart.size(); ++i) {
    projection.add(to_vector(position) + kDart[i - 1] * pose, to_vector(position) + kDart[i] * pose,
                   kind);
  }
}

void add_things(MapProjection& projection, const Scene& scene) {
  constexpr char kFirstFrameOfDeath = 'H';
  const Automap& automap = *scene.automap;
  const bool shows_all = automap.reveal == Automap::Reveal::all_things;
  if (!scene.things || !(automap.shows_allies || shows_all)) return;
  for (const Thing& thing : *scene.things) {
    const bool is_ally =
        automap.shows_allies && thing.sprite == Name("PLAY") && thing.frame < kFirstFrameOfDeath;
    if (!is_ally && !shows_all) continue;
    add_arrow(projection, thing.position, thing.angle,
              is_ally ? MapLineKind::ally : MapLineKind::thing);
  }
}

/// Squares of 128 units, as Doom has them, or of twice that as often as needed to keep them apart.
void add_grid(MapProjection& projection) {
  constexpr double kMostRows = 32;
  double pitch = 128;
  while (projection.span() / pitch > kMostRows) pitch *= 2;
  const MapVector centre = projection.centre();
  const double reach = projection.reach();
  const int count = static_cast<int>(reach / pitch) + 1;
  for (int i = -count; i <= count; ++i) {
    const double x = (std::round(centre.real() / pitch) + i) * pitch;
    const double y = (std::round(centre.imag() / pitch) + i) * pitch;
    projection.add({x, centre.imag() - reach}, {x, centre.imag() + reach}, MapLineKind::grid);
    projection.add({centre.real() - reach, y}, {centre.real() + reach, y}, MapLineKind::grid);
  }
}

}  // namespace

ProjectedMap project_automap(const Scene& scene, const LevelState& level, Viewport viewport) {
  const Automap& automap = *scene.automap;
  const std::vector<wad::Line>& lines = level.map().lines;
  MapProjection projection(scene, level.map(), viewport);

  add_arrow(projection, scene.position, scene.angle, MapLineKind::player);
  for (size_t number = 0; number < lines.size(); ++number) {
    if (const std::optional<MapLineKind> kind = kind_on_map(level, automap, number)) {
      projection.add(to_vector(lines[number].start), to_vector(lines[number].end), *kind);
    }
  }
  add_things(projection, scene);
  if (automap.has_grid) add_grid(projection);

  ProjectedMap projected{.lines = std::move(projection.lines), .title = automap.title};
  for (const MapPoint mark : automap.marks) {
    projected.marks.push_back(projection.to_screen(to_vector(mark)));
  }
  return projected;
}

}  // namespace vecdoom::renderer

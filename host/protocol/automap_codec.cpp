#include "protocol/automap_codec.hpp"

#include "protocol/checks.hpp"

namespace vecdoom::protocol {
namespace {

auto build_place(Builder& out, MapPoint place) {
  return fb::CreatePlace(out, place.x.to_double(), place.y.to_double());
}

auto build_spot(Builder& out, ScreenPoint spot) {
  return fb::CreatePlace(out, spot.x, spot.y);
}

auto build_map_line(Builder& out, const MapLine& line) {
  return fb::CreateMapLine(out, line.from.x, line.from.y, line.to.x, line.to.y,
                           static_cast<fb::MapLineKind>(line.kind));
}

Offset<flatbuffers::String> build_picture_name(Builder& out, Name picture) {
  return picture.empty() ? 0 : build(out, picture);
}

MapPoint read_place(const fb::Place& in) {
  return {read_length("x", in.x()), read_length("y", in.y())};
}

/// A mark may lie far off the picture.
ScreenPoint read_spot(const fb::Place& in) {
  constexpr double kFarthest = 1e8;
  return {static_cast<float>(within("x", in.x(), -kFarthest, kFarthest)),
          static_cast<float>(within("y", in.y(), -kFarthest, kFarthest))};
}

MapTitle read_title(const auto& in) {
  return {read_text("title", in.title()),
          read_optional_name("title_picture", in.title_picture()).value_or(Name{})};
}

}  // namespace

Offset<fb::Automap> build_automap(Builder& out, const std::optional<Automap>& automap) {
  if (!automap) return 0;
  const auto seen = out.CreateVector(automap->seen);
  const auto centre = automap->centre ? build_place(out, *automap->centre) : 0;
  const auto marks = build_any(out, automap->marks, build_place);
  const auto title = out.CreateString(automap->title.text);
  return fb::CreateAutomap(out, seen, static_cast<fb::Reveal>(automap->reveal), centre,
                           automap->span, automap->rotates, automap->has_grid, automap->is_overlay,
                           automap->shows_allies, marks, title,
                           build_picture_name(out, automap->title.picture));
}

Offset<fb::ProjectedMap> build_automap(Builder& out, const std::optional<ProjectedMap>& map) {
  if (!map) return 0;
  const auto lines = build_all(out, map->lines, build_map_line);
  const auto marks = build_any(out, map->marks, build_spot);
  const auto title = out.CreateString(map->title.text);
  return fb::CreateProjectedMap(out, lines, marks, title,
                                build_picture_name(out, map->title.picture));
}

std::optional<Automap> read_automap(const fb::Automap* table) {
  if (table == nullptr) return std::nullopt;
  return read_table("automap", table, [](const fb::Automap& in) {
    Automap automap{.reveal = read_enum("reveal", in.reveal(), Automap::Reveal::all_things),
                    .rotates = in.rotate(),
                    .has_grid = in.grid(),
                    .is_overlay = in.overlay(),
                    .shows_allies = in.allies(),
                    .marks = read_all("marks", in.marks(), Automap::kMostMarks, read_place),
                    .title = read_title(in)};
    if (const auto* seen = in.seen()) {
      within<size_t>("seen: its length", seen->size(), 0, kMaxItems);
      automap.seen.assign(seen->begin(), seen->end());
    }
    if (in.centre() != nullptr) automap.centre = read_table("centre", in.centre(), read_place);
    if (const auto span = in.span()) {
      automap.span = within("span", *span, Automap::kLeastSpan, Automap::kMostSpan);
    }
    return automap;
  });
}

std::optional<ProjectedMap> read_automap(const fb::ProjectedMap* table, Size size) {
  if (table == nullptr) return std::nullopt;
  const auto read_map_line = [size](const fb::MapLine& in) {
    const auto on_picture = [](Field field, float at, int extent) {
      return within(field, at, -0.5F, static_cast<float>(extent) - 0.5F);
    };
    return MapLine{{on_picture("x0", in.x0(), size.width), on_picture("y0", in.y0(), size.height)},
                   {on_picture("x1", in.x1(), size.width), on_picture("y1", in.y1(), size.height)},
                   read_enum("kind", in.kind(), MapLineKind::grid)};
  };
  return read_table("automap", table, [&](const fb::ProjectedMap& in) {
    return ProjectedMap{read_all("lines", in.lines(), kMaxItems, read_map_line),
                        read_all("marks", in.marks(), Automap::kMostMarks, read_spot),
                        read_title(in)};
  });
}

}  // namespace vecdoom::protocol

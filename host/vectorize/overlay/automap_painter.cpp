#include "vectorize/overlay/automap_painter.hpp"

#include <algorithm>

#include "vectorize/overlay/head_up_display.hpp"

namespace vecdoom::overlay {
namespace {

struct MapPen {
  Hue hue;
  float brightness;
  float tier;
};

/// By MapLineKind. Walls are not red, as Doom's are, so that a red lock stands out.
constexpr std::array<MapPen, 13> kMapPens{{
    {Hue::white, 1, rank::kOverlay},
    {Hue::green, 1, rank::kOverlay},
    {Hue::red, 1, rank::kOverlay},
    {Hue::yellow, 1, rank::kOverlay},
    {Hue::blue, 1, rank::kOverlay},
    {Hue::violet, 1, rank::kOverlay},
    {Hue::tan, 0.9F, rank::kStructure},
    {Hue::teal, 0.9F, rank::kStructure},
    {Hue::brown, 0.45F, rank::kOutline},
    {Hue::steel, 0.5F, rank::kOutline},
    {Hue::green, 0.7F, rank::kOutline},
    {Hue::white, 0.25F, rank::kOutline},
    {Hue::steel, 0.08F, 0},
}};
static_assert(kMapPens.size() == static_cast<size_t>(MapLineKind::grid) + 1);

/// Under a budget the map shrinks toward the picture's middle, where the player is, and so keeps
/// whole rooms. Going by length would leave scattered dashes.
float rank_on_map(const MapLine& line, ScreenPoint middle) {
  const float tier = kMapPens[static_cast<size_t>(line.kind)].tier;
  if (line.kind == MapLineKind::player) return rank::in_tier(tier, rank::kBestDecoration);
  if (line.kind == MapLineKind::grid) return 2;
  const ScreenPoint along{line.to.x - line.from.x, line.to.y - line.from.y};
  const float toward = (middle.x - line.from.x) * along.x + (middle.y - line.from.y) * along.y;
  const float length_squared = std::max(along.x * along.x + along.y * along.y, 1e-6F);
  const ScreenPoint nearest =
      between(line.from, line.to, std::clamp(toward / length_squared, 0.0F, 1.0F));
  const float distance = std::hypot(nearest.x - middle.x, nearest.y - middle.y);
  return rank::in_tier(tier, 700 / (1 + 4 * distance / middle.y));
}

void draw_title(Canvas& canvas, const MapTitle& title, const PictureCache& pictures) {
  constexpr HudPart kTitle{10, rank::kStructure + 150};
  constexpr Point kAt{5, 15};  // below the message
  const std::string words = title.picture.empty() ? "" : pictures.words_of(title.picture);
  const std::string text = without_accents(words.empty() ? title.text : title.text + ": " + words);
  const Lettering lettering{.height = 5, .color = shade(Hue::steel, 1)};
  canvas.anchor(font::Align::left);
  canvas.start(kTitle);
  canvas.text(text, kAt, lettering);
  const Point end = kAt + Point{canvas.width_of(text, lettering) + 2, lettering.height + 2};

  if (!title.picture.empty() && words.empty()) {
    const Size size = pictures.size_of(title.picture);
    const Point corner{end.x + 4, kAt.y - 2};
    canvas.start({kTitle.number + 1, rank::kOutline});
    canvas.picture(pictures.line_art(title.picture), corner, 0.8F);
    canvas.cover(corner, corner + Point{float(size.width), float(size.height)});
  }
  canvas.cover(kAt - Point{2, 2}, end);
}

void draw_marks(Canvas& canvas, const std::vector<ScreenPoint>& marks) {
  const Lettering lettering{5, shade(Hue::cyan, 1), font::Align::center};
  canvas.set_rank(rank::kOverlay);
  for (size_t number = 0; number < marks.size(); ++number) {
    const Point at = canvas.from_pixels(marks[number]);
    canvas.text(std::to_string(number), at - Point{0, lettering.height / 2}, lettering);
  }
}

}  // namespace

void draw_automap(Canvas& canvas, const ProjectedMap& map, const PictureCache& pictures,
                  float brightness) {
  if (brightness == 1) {
    draw_title(canvas, map.title, pictures);
    draw_marks(canvas, map.marks);
  }

  // In order of importance, since the canvas may fill up, and the earlier of two lines shows.
  std::vector<MapLine> lines = map.lines;
  std::ranges::stable_sort(lines, {}, &MapLine::kind);
  const Size size = canvas.size();
  const ScreenPoint middle{size.width / 2.0F, size.height / 2.0F};
  for (const MapLine& line : lines) {
    if (canvas.is_full()) return;
    const MapPen& pen = kMapPens[static_cast<size_t>(line.kind)];
    canvas.set_rank(rank_on_map(line, middle));
    canvas.pixel_line_behind(
        line.from, line.to,
        {.color = color_of(pen.hue), .brightness = pen.brightness * brightness});
  }
}

}  // namespace vecdoom::overlay

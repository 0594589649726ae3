// Learns the level's variables, and the structs of its sectors and sides.

#include "sources/game/calibration/evidence.hpp"

namespace vecdoom::game {
namespace {

/// The variable that points at it, and the size of its structs.
using Array = std::pair<Variable, uint32_t>;

/// Known values at an even stride give a struct's size. The array begins at the variable that
/// points less than one struct before the first value, in both runs.
std::vector<Array> find_arrays(const Evidence& evidence, int (*value_of)(int)) {
  const std::vector<int32_t> values{fixed(value_of(0)), fixed(value_of(1)), fixed(value_of(2)),
                                    fixed(value_of(3))};
  const Memory& recorded = evidence.recorded.memory();
  std::vector<Array> found;
  for (const Pointer& pointer : evidence.pointers) {
    for (const Stride stride : strides_of(pointer.target, values)) {
      const std::pair array(pointer.variable, stride.size);
      const bool in_both =
          recorded.at(recorded.at<Address>(pointer.variable) + stride.field) == values[0];
      if (in_both && std::ranges::count(found, array) == 0) found.push_back(array);
    }
  }
  return found;
}

/// The offsets at which each struct has the value that goes with its index.
template <typename Field, typename Value>
std::vector<Offset> offsets_in(const std::vector<Record>& structs, Value&& value_of) {
  std::vector<Sample> samples;
  samples.reserve(structs.size());
  for (int i = 0; i < std::ssize(structs); ++i) {
    samples.push_back({structs[i], static_cast<int64_t>(value_of(i))});
  }
  return offsets_of<Field>(samples);
}

void learn_sector(const Evidence& evidence, Layout& layout) {
  using namespace probe;
  constexpr int kMoved = kLastTic - kUseTic + 1;
  const Memory& memory = evidence.played.memory();
  SectorLayout& sector = layout.sector;
  const auto boxes = read_structs(memory, layout.level.sectors, sector.size, kBoxes);
  const auto flat = [&](const std::string& name) {
    return lump_number(memory, layout.art, name) - memory.at(layout.art.first_flat);
  };

  sector.floor = only("a sector's floor", offsets_in<int32_t>(boxes, [](int box) {
                        return fixed(floor_of(box) + (box == kRisingBox ? kMoved : 0));
                      }));
  sector.ceiling = only("a sector's ceiling", offsets_in<int32_t>(boxes, [](int box) {
                          return fixed(ceiling_of(box) - (box == kSinkingBox ? kMoved : 0));
                        }));
  sector.floor_flat =
      only("a sector's floor flat",
           offsets_in<int16_t>(boxes, [&](int box) { return flat(floor_flat_of(box)); }));
  sector.ceiling_flat =
      only("a sector's ceiling flat",
           offsets_in<int16_t>(boxes, [&](int box) { return flat(ceiling_flat_of(box)); }));
  sector.light = original_of("a sector's light", offsets_in<int16_t>(boxes, [](int box) {
                               return box == kLampBox ? 0 : light_of(box);
                             }));
  // The engine clears the special of a light that it has started, and of a secret that is found.
  sector.special = only("a sector's special", offsets_in<int16_t>(boxes, [](int box) {
                          return box == kLampBox || box == kViewerBox ? 0 : kSectorSpecials.at(box);
                        }));
  sector.tag = only("a sector's tag", offsets_in<int16_t>(boxes, tag_of));
}

void learn_flat_offsets(const Evidence& evidence, Layout& layout) {
  using namespace probe;
  const auto boxes =
      read_structs(evidence.recorded.memory(), layout.level.sectors, layout.sector.size, kBoxes);
  auto& offsets = layout.sector.flat_offsets.emplace();
  for (size_t i = 0; i < offsets.size(); ++i) {
    offsets[i] = only("the offset of a sector's flat", offsets_in<int32_t>(boxes, [&](int box) {
                        return box == kScrolledBoxes[i] ? fixed(kScrollSpeeds[i] * kLastTic) : 0;
                      }));
  }
}

void learn_side(const Memory& memory, Layout& layout) {
  using namespace probe;
  SideLayout& side = layout.side;
  const auto sides = read_structs(memory, layout.level.sides, side.size, kSides);
  const auto sectors = memory.at<Address>(layout.level.sectors);

  side.x_offset =
      original_of("a side's x offset", offsets_in<int32_t>(sides, [](int id) {
                    return fixed(x_offset_of(id) + (id == kScrollingSide ? kLastTic : 0));
                  }));
  side.y_offset = only("a side's y offset",
                       offsets_in<int32_t>(sides, [](int id) { return fixed(y_offset_of(id)); }));
  side.upper = only("a side's upper texture", offsets_in<int16_t>(sides, upper_of));
  side.lower = only("a side's lower texture", offsets_in<int16_t>(sides, lower_of));
  side.middle = only("a side's middle texture", offsets_in<int16_t>(sides, middle_of));
  side.sector = only("a side's sector", offsets_in<Address>(sides, [&](int id) {
                       return sectors + id / 4 * layout.sector.size;
                     }));
}

/// Lines are known by the west edges of their bounding boxes. The viewer has seen the third line of
/// their box, which is its east wall, and nobody has seen the lamp's.
void learn_lines(const Evidence& evidence, LevelLayout& level) {
  constexpr int kImpassable = 1;
  const auto flags_in = [&](Array array) {
    const auto lines =
        read_structs(evidence.played.memory(), array.first, array.second, probe::kSides);
    return offsets_of<uint16_t>({{lines[4 * probe::kViewerBox + 2], kImpassable | doom::kSeenFlag},
                                 {lines[4 * probe::kLampBox + 2], kImpassable}});
  };
  const auto west_edge = [](int line) {
    return probe::west_of(0) + (line == 2 ? probe::kBoxWidth : 0);
  };
  const Array lines = only("the lines", keep_if(find_arrays(evidence, west_edge), [&](Array array) {
                             return !flags_in(array).empty();
                           }));
  std::tie(level.lines, level.line_size) = lines;
  level.line_flags = only("a line's flags", flags_in(lines));
}

int32_t sky_of(const probe::Variant& variant) {
  const std::vector<std::string> names = probe::texture_names(variant);
  return static_cast<int32_t>(std::ranges::find(names, variant.sky) - names.begin());
}

}  // namespace

void learn_level(const Evidence& evidence, Layout& layout) {
  using probe::Variant;
  const auto number = [&](std::string_view what, int Variant::*value) {
    return evidence.number(what, probe::kPlayed.*value, probe::kRecorded.*value);
  };
  LevelLayout& level = layout.level;
  level.sector_count = number("the number of sectors", &Variant::sector_count);
  level.side_count = number("the number of sides", &Variant::side_count);
  level.monsters = number("the number of monsters", &Variant::monsters);
  level.items = number("the number of items", &Variant::items);
  level.secrets = number("the number of secrets", &Variant::secrets);
  level.sky = evidence.number("the sky", sky_of(probe::kPlayed), sky_of(probe::kRecorded));
  std::tie(level.sectors, layout.sector.size) =
      only("the sectors", find_arrays(evidence, probe::floor_of));
  std::tie(level.sides, layout.side.size) =
      only("the sides", find_arrays(evidence, probe::y_offset_of));

  learn_sector(evidence, layout);
  learn_side(evidence.played.memory(), layout);
  learn_lines(evidence, level);
  if (!evidence.is_boom) return;
  level.complevel = number("the complevel", &Variant::complevel);
  learn_flat_offsets(evidence, layout);
}

}  // namespace vecdoom::game

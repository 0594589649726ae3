#include "renderer/transfers.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "renderer/blend_table.hpp"

namespace vecdoom::renderer {
namespace {

constexpr uint16_t kTransferFloorLight = 213;
constexpr uint16_t kTransferHeights = 242;
constexpr uint16_t kMakeTranslucent = 260;
constexpr uint16_t kTransferCeilingLight = 261;

bool has_special(const wad::Line& line, uint16_t special) {
  return line.special == special && line.sides[0] != wad::kNoIndex;
}

}  // namespace

bool has_transfer_lines(const wad::Map& map) {
  return std::ranges::any_of(map.lines, [](const wad::Line& line) {
    constexpr std::array kSpecials = {kTransferFloorLight, kTransferHeights, kMakeTranslucent,
                                      kTransferCeilingLight};
    return line.transfers_sky() || std::ranges::count(kSpecials, line.special) > 0;
  });
}

Transfers::Transfers(wad::Map& map, const wad::Resources& resources, Rules rules) {
  if (!rules.is_boom()) return;
  find_sector_transfers(map, rules);
  take_colormaps(map, resources.colormaps());
  take_blend_tables(map, resources.archive());
}

ColormapNames Transfers::colormaps_of(uint32_t control) const {
  const auto found = colormaps_.find(control);
  return found == colormaps_.end() ? ColormapNames{} : found->second;
}

std::optional<Name> Transfers::blend_of(uint32_t line) const {
  const auto found = blends_.find(line);
  return found == blends_.end() ? std::nullopt : std::optional(found->second);
}

/// A line acts on every sector with its tag, even tag 0, and the last line of a kind wins.
void Transfers::find_sector_transfers(const wad::Map& map, Rules rules) {
  std::unordered_map<uint16_t, SectorTransfers> by_tag;
  for (uint32_t i = 0; i < map.lines.size(); ++i) {
    const wad::Line& line = map.lines[i];
    if (line.sides[0] == wad::kNoIndex) continue;
    if (line.transfers_sky()) by_tag[line.tag].sky = i;
    if (!rules.is_at_least(complevel::kFirstBoom)) continue;
    const uint32_t control = map.sides[line.sides[0]].sector;
    if (line.special == kTransferHeights) by_tag[line.tag].heights = control;
    if (line.special == kTransferFloorLight) by_tag[line.tag].floor_light = control;
    if (line.special == kTransferCeilingLight) by_tag[line.tag].ceiling_light = control;
  }
  if (by_tag.empty()) return;
  sectors_.reserve(map.sectors.size());
  for (const wad::Sector& sector : map.sectors) sectors_.push_back(by_tag[sector.tag]);
}

void Transfers::take_colormaps(wad::Map& map, const wad::Colormaps& colormaps) {
  const auto take = [&](Name& texture) {
    if (texture == Name("COLORMAP")) texture = {};
    return colormaps.has(texture) ? std::exchange(texture, {}) : Name();
  };
  // Lines may share a side, so each is read once. The engine reads them in the order of sides.
  std::set<uint32_t> sides;
  for (const wad::Line& line : map.lines) {
    if (has_special(line, kTransferHeights)) sides.insert(line.sides[0]);
  }
  for (const uint32_t index : sides) {
    wad::Side& side = map.sides[index];
    colormaps_[side.sector] = {take(side.lower), take(side.middle), take(side.upper)};
  }
}

/// With tag 0 a line makes itself translucent, and otherwise every line with its tag.
void Transfers::take_blend_tables(wad::Map& map, const wad::Archive& archive) {
  std::unordered_map<uint16_t, Name> by_tag;
  std::vector<uint32_t> naming_sides;
  for (uint32_t i = 0; i < map.lines.size(); ++i) {
    const wad::Line& line = map.lines[i];
    if (!has_special(line, kMakeTranslucent)) continue;
    const Name middle = map.sides[line.sides[0]].middle;
    const bool names_table = BlendTable::is_stored(archive.find(middle));
    if (names_table || middle == BlendTable::kUsualLump) naming_sides.push_back(line.sides[0]);
    (line.tag == 0 ? blends_[i] : by_tag[line.tag]) = names_table ? middle : Name();
  }
  for (const uint32_t side : naming_sides) map.sides[side].middle = {};
  for (uint32_t i = 0; i < map.lines.size(); ++i) {
    const auto found = by_tag.find(map.lines[i].tag);
    if (found != by_tag.end()) blends_[i] = found->second;
  }
}

}  // namespace vecdoom::renderer

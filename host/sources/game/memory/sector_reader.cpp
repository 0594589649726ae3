#include "sources/game/memory/sector_reader.hpp"

#include <utility>

namespace vecdoom::game {

std::vector<SectorChange> SectorReader::read(const Level& level, const Catalog& catalog,
                                             const Record& sectors) {
  using namespace layout::sector;
  const bool is_first_reading = known_.empty();
  known_.resize(level.map.sectors.size());
  std::vector<SectorChange> changes;
  for (uint32_t id = 0; id < known_.size(); ++id) {
    Known& known = known_[id];
    const size_t at = id * level.engine.sector_size;
    const int32_t visit = sectors.at(at + kVisit);
    known.was_visited = std::exchange(known.visit, visit) != visit;
    const State now{sectors.at<Fixed>(at + kFloor),       sectors.at<Fixed>(at + kCeiling),
                    sectors.at<int16_t>(at + kFloorFlat), sectors.at<int16_t>(at + kCeilingFlat),
                    sectors.at<int16_t>(at + kLight),     sectors.at<int16_t>(at + kSpecial)};
    if (known.is_as_stored && now == known.state) continue;

    const SectorChange change = change_of(id, now, is_first_reading ? now : known.state,
                                          level.map.sectors[id], catalog.flats);
    known.state = now;
    known.is_as_stored = change == SectorChange{.id = id};
    if (!known.is_as_stored) changes.push_back(change);
  }
  return changes;
}

SectorChange SectorReader::change_of(uint32_t id, const State& now, const State& before,
                                     const wad::Sector& stored, const Numbering& flats) {
  const auto new_flat = [&](int16_t number, Name stored_flat) -> std::optional<Name> {
    const Name flat = flats[number];
    if (flat.empty() || flat == stored_flat) return std::nullopt;
    return flat;
  };
  SectorChange change{.id = id,
                      .floor_flat = new_flat(now.floor_flat, stored.floor_flat),
                      .ceiling_flat = new_flat(now.ceiling_flat, stored.ceiling_flat)};
  // A plane that has just come home is listed once more, so that its last step can glide.
  if (now.floor != stored.floor || now.floor != before.floor) change.floor = now.floor;
  if (now.ceiling != stored.ceiling || now.ceiling != before.ceiling) change.ceiling = now.ceiling;
  if (now.light != stored.light) change.light = now.light;
  // Doom clears the specials of lights as a level starts. Only a new floor brings a new hazard.
  if (change.floor_flat && now.special != stored.special) change.special = now.special;
  return change;
}

}  // namespace vecdoom::game

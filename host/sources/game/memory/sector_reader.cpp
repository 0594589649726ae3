#include "sources/game/memory/sector_reader.hpp"

#include <algorithm>

namespace vecdoom::game {

void SectorReader::apply(std::span<const SectorUpdate> updates) {
  const bool is_first = ++tic_ == 1;
  // Only a sector that differed a tic ago, or that has been updated, can differ now.
  candidates_.clear();
  for (const SectorChange& change : changes_) candidates_.push_back(change.id);
  const auto listed = std::ssize(candidates_);
  for (const SectorUpdate& update : updates) {
    Known& known = known_.at(update.id);
    if (update.visit != known.state.visit) known.visited_on = tic_;
    if (!is_first && update.floor != known.state.floor) known.floor_moved_on = tic_;
    if (!is_first && update.ceiling != known.state.ceiling) known.ceiling_moved_on = tic_;
    known.state = update;
    candidates_.push_back(update.id);
  }
  std::ranges::inplace_merge(candidates_, candidates_.begin() + listed);
  candidates_.erase(std::unique(candidates_.begin(), candidates_.end()), candidates_.end());

  changes_.clear();
  for (const uint32_t id : candidates_) {
    const SectorChange change = change_of(known_[id]);
    if (change != SectorChange{.id = id}) changes_.push_back(change);
  }
}

SectorChange SectorReader::change_of(const Known& sector) const {
  const SectorUpdate& now = sector.state;
  const wad::Sector& stored = map_.sectors[now.id];
  const auto new_flat = [&](int16_t number, Name stored_flat) -> std::optional<Name> {
    const Name flat = flats_[number];
    // dsda-doom puts a flat of its own, which no WAD has, in the place of an unknown one.
    if (flat.empty() || flat == stored_flat || flat == Name("-N0_TEX-")) return std::nullopt;
    return flat;
  };
  SectorChange change{.id = now.id,
                      .floor_flat = new_flat(now.floor_flat, stored.floor_flat),
                      .ceiling_flat = new_flat(now.ceiling_flat, stored.ceiling_flat)};
  // A plane that has just come home is listed once more, so that its last step can glide.
  if (now.floor != stored.floor || sector.floor_moved_on == tic_) change.floor = now.floor;
  if (now.ceiling != stored.ceiling || sector.ceiling_moved_on == tic_) {
    change.ceiling = now.ceiling;
  }
  if (now.light != stored.light) change.light = now.light;
  // Doom clears the specials of lights as a level starts. Only a new floor brings a new hazard.
  if (change.floor_flat && now.special != stored.special) change.special = now.special;
  if (now.flat_offsets != std::array<Fixed, 4>{}) {
    change.floor_x_offset = now.flat_offsets[0];
    change.floor_y_offset = now.flat_offsets[1];
    change.ceiling_x_offset = now.flat_offsets[2];
    change.ceiling_y_offset = now.flat_offsets[3];
  }
  return change;
}

}  // namespace vecdoom::game

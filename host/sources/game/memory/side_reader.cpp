#include "sources/game/memory/side_reader.hpp"

namespace vecdoom::game {

void SideReader::apply(std::span<const SideUpdate> updates) {
  for (const SideUpdate& now : updates) {
    const wad::Side& stored = map_.sides.at(now.id);
    SideChange change{.id = now.id,
                      .upper = new_texture(now.upper, stored.upper),
                      .middle = new_texture(now.middle, stored.middle),
                      .lower = new_texture(now.lower, stored.lower)};
    if (now.x_offset != stored.x_offset) change.x_offset = now.x_offset;
    if (now.y_offset != stored.y_offset) change.y_offset = now.y_offset;
    if (change == SideChange{.id = now.id}) {
      changes_.erase(now.id);
    } else {
      changes_[now.id] = change;
    }
  }
}

std::vector<SideChange> SideReader::changes() const {
  std::vector<SideChange> changes;
  changes.reserve(changes_.size());
  for (const auto& entry : changes_) changes.push_back(entry.second);
  return changes;
}

std::optional<Name> SideReader::new_texture(uint16_t number, Name stored) const {
  // Number 0 is no texture. The engine also gives it to a name that the WADs lack.
  if (number == 0) {
    const bool had_one = textures_.find(stored) != nullptr && textures_.is_drawn(stored);
    return had_one ? std::optional(Name("-")) : std::nullopt;
  }
  const Name texture = numbering_[number];
  return texture == stored || texture.empty() ? std::nullopt : std::optional(texture);
}

}  // namespace vecdoom::game

#include "sources/game/memory/thing_reader.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace vecdoom::game {

ThingReader::ThingReader(const Memory& memory, const Catalog& catalog,
                         const wad::Resources& resources)
    : memory_(memory), catalog_(catalog) {
  for (const Name sprite : catalog.sprites.names) {
    auto& frames = frames_in_wads_.emplace_back();
    for (size_t frame = 0; frame < frames.size(); ++frame) {
      frames[frame] = resources.sprites().frame(sprite, static_cast<char>('A' + frame)) != nullptr;
    }
  }
}

std::vector<PlayerBody> ThingReader::read(const Level& level, const Record& sectors,
                                          std::vector<Thing>& things) {
  using namespace layout::thing;
  // Nearly all are where they were a tic ago, and come in a few system calls.
  addresses_.clear();
  for (Known& known : known_) {
    known.is_met = false;
    likely_index(known.address) = static_cast<uint16_t>(addresses_.size());
    addresses_.push_back(known.address);
  }
  memory_.gather(addresses_, kLastUsed, expected_);
  things.reserve(known_.size());
  std::map<Address, Known> newcomers;
  Record alone;
  std::vector<PlayerBody> players;

  for (uint32_t sector = 0; sector < level.map.sectors.size(); ++sector) {
    auto at = sectors.at<Address>(sector * level.engine.sector_size + layout::sector::kFirstThing);
    while (at != 0) {
      const size_t index = index_of(at);
      const bool is_new = index == addresses_.size();
      Known& known = is_new ? newcomers[at] : known_[index];
      if (std::exchange(known.is_met, true)) throw UnknownEngine("a list of its things loops");
      if (is_new) {
        known.address = at;
        known.id = ++last_id_;
        memory_.read(at, kLastUsed, alone);
      }

      const Record& record = is_new ? alone : expected_.record;
      const size_t start = is_new ? 0 : expected_.starts[index];
      const Thing thing = read_thing(known.id, record, start, sector);
      if (has_picture(record, start)) things.push_back(thing);

      // A voodoo doll points at a player who does not point back.
      const auto player = record.at<Address>(start + kPlayer);
      if (player != 0 && memory_.at<Address>(player) == at) players.push_back({player, thing});
      at = record.at<Address>(start + kNextInSector);
    }
  }

  std::erase_if(known_, [](const Known& known) { return !known.is_met; });
  const auto old_count = std::ssize(known_);
  for (const auto& newcomer : newcomers) known_.push_back(newcomer.second);
  std::ranges::inplace_merge(known_, known_.begin() + old_count, {}, &Known::address);
  if (players.empty()) throw UnknownEngine("none of its things is the player");
  std::ranges::sort(players, {}, &PlayerBody::player);
  return players;
}

uint16_t& ThingReader::likely_index(Address address) {
  return likely_indices_[address / layout::thing::kLastUsed % likely_indices_.size()];
}

size_t ThingReader::index_of(Address address) {
  const size_t likely = likely_index(address);
  if (likely < addresses_.size() && addresses_[likely] == address) return likely;
  const auto found = std::ranges::lower_bound(addresses_, address);
  return found != addresses_.end() && *found == address ? found - addresses_.begin()
                                                        : addresses_.size();
}

Thing ThingReader::read_thing(uint32_t id, const Record& record, size_t start,
                              uint32_t sector) const {
  using namespace layout::thing;
  const auto flags = record.at<uint32_t>(start + kFlags);
  Thing thing{.position = {record.at<Fixed>(start + kX), record.at<Fixed>(start + kY)},
              .z = record.at<Fixed>(start + kZ),
              .angle = record.at<Angle>(start + kAngle),
              .sector = sector,
              .shadow = (flags & kShadowFlag) != 0,
              .translation = static_cast<uint8_t>((flags >> kTranslationShift) & 3),
              .id = id};
  set_picture(thing, catalog_.sprites[record.at(start + kSprite)], record.at(start + kFrame));
  return thing;
}

bool ThingReader::has_picture(const Record& record, size_t start) const {
  const auto sprite = record.at<uint32_t>(start + layout::thing::kSprite);
  const size_t frame = record.at(start + layout::thing::kFrame) & (layout::state::kBrightFrame - 1);
  if (sprite >= frames_in_wads_.size()) return false;
  return frame < frames_in_wads_[sprite].size() && frames_in_wads_[sprite][frame];
}

}  // namespace vecdoom::game

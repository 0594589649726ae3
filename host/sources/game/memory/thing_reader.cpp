#include "sources/game/memory/thing_reader.hpp"

#include <algorithm>

namespace vecdoom::game {

std::vector<PlayerBody> ThingReader::read(const Level& level, const Record& sectors,
                                          std::vector<Thing>& things) {
  using namespace layout::thing;
  // Nearly all are where they were a tic ago, and come in one system call.
  const Record expected = memory_.gather(addresses_, kLastUsed);
  const std::unordered_map<Address, Known> before = std::exchange(known_, {});
  known_.reserve(before.size());
  addresses_.clear();
  std::vector<PlayerBody> players;

  for (uint32_t sector = 0; sector < level.map.sectors.size(); ++sector) {
    auto at = sectors.at<Address>(sector * level.engine.sector_size + layout::sector::kFirstThing);
    while (at != 0) {
      const auto old = before.find(at);
      const bool is_new = old == before.end();
      const uint32_t id = is_new ? ++last_id_ : old->second.id;
      if (!known_.emplace(at, Known{id, addresses_.size()}).second) {
        throw UnknownEngine("a list of its things loops");
      }
      addresses_.push_back(at);

      const Record alone = is_new ? memory_.read(at, kLastUsed) : Record(0);
      const Record& record = is_new ? alone : expected;
      const size_t start = is_new ? 0 : old->second.index * kLastUsed;
      const auto flags = record.at<uint32_t>(start + kFlags);
      Thing thing{.position = {record.at<Fixed>(start + kX), record.at<Fixed>(start + kY)},
                  .z = record.at<Fixed>(start + kZ),
                  .angle = record.at<Angle>(start + kAngle),
                  .sector = sector,
                  .shadow = (flags & kShadowFlag) != 0,
                  .translation = static_cast<uint8_t>((flags >> kTranslationShift) & 3),
                  .id = id};
      const Name sprite = catalog_.sprites[record.at(start + kSprite)];
      if (set_picture(thing, sprite, record.at(start + kFrame), resources_))
        things.push_back(thing);

      // A voodoo doll points at a player who does not point back.
      const auto player = record.at<Address>(start + kPlayer);
      if (player != 0 && memory_.at<Address>(player) == at) players.push_back({player, thing});
      at = record.at<Address>(start + kNextInSector);
    }
  }
  if (players.empty()) throw UnknownEngine("none of its things is the player");
  std::ranges::sort(players, {}, &PlayerBody::player);
  return players;
}

}  // namespace vecdoom::game

#include "sources/game/memory/thing_reader.hpp"

namespace vecdoom::game {

void ThingReader::apply(std::span<const SectorUpdate> sectors,
                        std::span<const ThingUpdate> things) {
  displaced_.clear();
  for (const SectorUpdate& sector : sectors) {
    std::vector<Known>& list = by_sector_.at(sector.id);
    for (size_t i = sector.thing_count; i < list.size(); ++i) displaced_.push_back(list[i].address);
    list.resize(sector.thing_count);
  }
  for (const ThingUpdate& update : things) {
    Known& known = by_sector_.at(update.sector).at(update.index);
    uint32_t id = known.thing.id;
    if (known.address != update.address) {
      if (known.address != 0) displaced_.push_back(known.address);
      Place& place = places_[update.address];
      id = place.id != 0 ? place.id : ++last_id_;
      place = {id, update.sector, update.index};
    }
    known = {update.address, thing_of(update, id)};
  }
  // A thing that has lost its place, and has not turned up at another, is gone.
  for (const Address address : displaced_) {
    if (find(address) == nullptr) places_.erase(address);
  }
}

const Thing* ThingReader::find(Address address) const {
  const auto entry = places_.find(address);
  if (entry == places_.end()) return nullptr;
  const Place& place = entry->second;
  const std::vector<Known>& list = by_sector_[place.sector];
  const bool is_there = place.index < list.size() && list[place.index].address == address;
  return is_there ? &list[place.index].thing : nullptr;
}

std::vector<Thing> ThingReader::visible(const Thing& viewer) const {
  std::vector<Thing> things;
  things.reserve(places_.size());
  for (const std::vector<Known>& list : by_sector_) {
    for (const Known& known : list) {
      if (!known.thing.sprite.empty() && &known.thing != &viewer) things.push_back(known.thing);
    }
  }
  return things;
}

Thing ThingReader::thing_of(const ThingUpdate& update, uint32_t id) const {
  Thing thing{.position = update.position,
              .z = update.z,
              .angle = update.angle,
              .sector = update.sector,
              .shadow = (update.flags & doom::kShadowFlag) != 0,
              .translation = static_cast<uint8_t>((update.flags >> doom::kTranslationShift) & 3),
              .translucent = has_translucency_ && (update.flags & doom::kTranslucentFlag) != 0,
              .id = id};
  set_picture(thing, catalog_, update.sprite, update.frame);
  return thing;
}

}  // namespace vecdoom::game

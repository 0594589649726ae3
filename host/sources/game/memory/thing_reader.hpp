#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "sources/game/memory/catalog.hpp"

namespace vecdoom::game {

/// Keeps track of a level's things, and numbers each for as long as it lasts.
class ThingReader {
 public:
  ThingReader(size_t sector_count, Catalog& catalog, bool has_translucency)
      : catalog_(catalog), has_translucency_(has_translucency), by_sector_(sector_count) {}

  /// Once a tic. The sectors' updates say how long their lists are.
  void apply(std::span<const SectorUpdate> sectors, std::span<const ThingUpdate> things);

  /// Null if no thing of the level lies at this address.
  const Thing* find(Address address) const;

  /// All that have a picture but the `viewer`, in the engine's order.
  std::vector<Thing> visible(const Thing& viewer) const;

 private:
  struct Known {
    Address address = 0;
    Thing thing;
  };

  struct Place {
    uint32_t id = 0;
    uint32_t sector = 0;
    uint32_t index = 0;
  };

  Thing thing_of(const ThingUpdate& update, uint32_t id) const;

  Catalog& catalog_;
  bool has_translucency_;
  std::vector<std::vector<Known>> by_sector_;
  std::unordered_map<Address, Place> places_;
  std::vector<Address> displaced_;
  uint32_t last_id_ = 0;
};

}  // namespace vecdoom::game

#include "sources/game/adapter/survey.hpp"

#include <cstring>
#include <utility>
#include <vector>

#include "sources/game/adapter/interposing.hpp"

namespace vecdoom::game {
namespace {

/// The launcher has proved the plan against the level, so the engine's pointers can be followed.
template <typename Field>
Field field_at(Address address) {
  Field field;
  std::memcpy(&field, reinterpret_cast<void*>(address), sizeof field);  // NOLINT(performance-no-*)
  return field;
}

bool is_loaded(const LevelArray& array) {
  return array.begin != 0 && field_at<Address>(array.begin_variable) == array.begin &&
         field_at<int32_t>(array.count_variable) == array.count;
}

/// Stores `now` at `index` of what is known, and reports it if that was not there before.
template <typename Update>
void report_change(std::vector<Update>& known, size_t index, const Update& now,
                   std::vector<Update>& updates) {
  if (index == known.size()) {
    known.push_back(now);
  } else if (known[index] == now) {
    return;
  }
  known[index] = now;
  updates.push_back(now);
}

template <typename Update>
AddressRange range_of(const std::vector<Update>& updates) {
  const auto begin = reinterpret_cast<Address>(updates.data());
  return {begin, begin + updates.size() * sizeof(Update)};
}

class Surveyor {
 public:
  void survey() {
    sector_updates_.clear();
    side_updates_.clear();
    thing_updates_.clear();
    if (std::exchange(plan.is_new, false)) {
      sectors_.clear();
      sides_.clear();
      things_.assign(plan.sectors.count, {});
    }
    if (is_loaded(plan.sectors) && is_loaded(plan.sides)) {
      survey_sectors();
      survey_sides();
    }
    halt.sector_updates = range_of(sector_updates_);
    halt.side_updates = range_of(side_updates_);
    halt.thing_updates = range_of(thing_updates_);
  }

  SurveyPlan plan;

 private:
  void survey_sectors() {
    const SectorLayout fields = plan.sector;
    for (uint32_t id = 0; std::cmp_less(id, plan.sectors.count); ++id) {
      const Address sector = plan.sectors.begin + Address{id} * fields.size;
      SectorUpdate now{
          .id = id,
          .floor = field_at<Fixed>(sector + fields.floor),
          .ceiling = field_at<Fixed>(sector + fields.ceiling),
          .floor_flat = field_at<int16_t>(sector + fields.floor_flat),
          .ceiling_flat = field_at<int16_t>(sector + fields.ceiling_flat),
          .light = field_at<int16_t>(sector + fields.light),
          .special = field_at<int16_t>(sector + fields.special),
          .visit = field_at<int32_t>(sector + fields.visit),
          .thing_count = survey_things(id, field_at<Address>(sector + fields.first_thing))};
      for (size_t i = 0; fields.flat_offsets && i < now.flat_offsets.size(); ++i) {
        now.flat_offsets[i] = field_at<Fixed>(sector + (*fields.flat_offsets)[i]);
      }
      report_change(sectors_, id, now, sector_updates_);
    }
  }

  /// Returns how many the sector has.
  uint32_t survey_things(uint32_t sector, Address thing) {
    const ThingLayout& fields = plan.thing;
    uint32_t index = 0;
    for (; thing != 0; thing = field_at<Address>(thing + fields.next_in_sector), ++index) {
      const ThingUpdate now{
          .address = thing,
          .sector = sector,
          .index = index,
          .position = {field_at<Fixed>(thing + fields.x), field_at<Fixed>(thing + fields.y)},
          .z = field_at<Fixed>(thing + fields.z),
          .angle = field_at<Angle>(thing + fields.angle),
          .sprite = field_at<int32_t>(thing + fields.sprite),
          .frame = field_at<int32_t>(thing + fields.frame),
          .flags = field_at<uint32_t>(thing + fields.flags)};
      report_change(things_[sector], index, now, thing_updates_);
    }
    things_[sector].resize(index);
    return index;
  }

  void survey_sides() {
    const SideLayout fields = plan.side;
    for (uint32_t id = 0; std::cmp_less(id, plan.sides.count); ++id) {
      const Address side = plan.sides.begin + Address{id} * fields.size;
      const SideUpdate now{.id = id,
                           .x_offset = field_at<Fixed>(side + fields.x_offset),
                           .y_offset = field_at<Fixed>(side + fields.y_offset),
                           .upper = field_at<uint16_t>(side + fields.upper),
                           .lower = field_at<uint16_t>(side + fields.lower),
                           .middle = field_at<uint16_t>(side + fields.middle)};
      report_change(sides_, id, now, side_updates_);
    }
  }

  // As last reported.
  std::vector<SectorUpdate> sectors_;
  std::vector<SideUpdate> sides_;
  std::vector<std::vector<ThingUpdate>> things_;  // by sector

  std::vector<SectorUpdate> sector_updates_;
  std::vector<SideUpdate> side_updates_;
  std::vector<ThingUpdate> thing_updates_;
};

/// Made on first use, which may come before this library's other constructors have run.
Surveyor& surveyor() {
  static Surveyor only;
  return only;
}

}  // namespace

Address survey_plan_address() {
  return reinterpret_cast<Address>(&surveyor().plan);
}

void survey_level() {
  surveyor().survey();
}

}  // namespace vecdoom::game

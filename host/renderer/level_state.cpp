#include "renderer/level_state.hpp"

#include <algorithm>

#include "renderer/scene_defaults.hpp"
#include "renderer/straight_segs.hpp"
#include "renderer/usable_lines.hpp"

namespace vecdoom::renderer {
namespace {

constexpr Name kInvisibleSprite{"TNT1"};

uint64_t animation_key(const AnimationFrame& frame) {
  return frame.name.bits();
}

/// Animations step on only every few tics, so the frames are seldom new.
template <typename Check>
void take_frames(const std::vector<AnimationFrame>& frames, AnimationFrames& kept, Check check) {
  if (frames == kept.as_given) return;
  for (const AnimationFrame& frame : frames) check(frame.shows);
  kept = {frames, frames};
  std::ranges::sort(kept.sorted, {}, animation_key);
}

/// Last first, in case a scene lists one index twice.
template <typename Record>
void restore(std::vector<std::pair<uint32_t, Record>>& replaced, std::vector<Record>& records) {
  for (; !replaced.empty(); replaced.pop_back()) {
    records[replaced.back().first] = replaced.back().second;
  }
}

}  // namespace

void LevelState::enter(const Scene& scene) {
  undo_changes();
  const Rules rules{scene.limit_removing, scene.complevel};
  if (scene.map != map_.name || rules != rules_) {
    load(scene.map, rules);
    // A recorded scene has a checksum, and shows what its engine showed.
    if (!rules.is_boom() && !scene.checksum && has_transfer_lines(map_)) {
      resources_.warn(fmt::format(
          R"({}: its Boom effects are drawn only for scenes with a level, such as "complevel":9)",
          map_.name.printable()));
    }
  }
  if (scene.checksum && *scene.checksum != map_.checksum) {
    fail(
        "checksum: this was recorded on another version of {} (checksum {}; the loaded one has {})",
        map_.name.printable(), *scene.checksum, map_.checksum);
  }
  change_sectors(scene.sectors);
  change_sides(scene.sides);
  link_things(scene.things ? *scene.things : spawned_);
  take_frames(scene.texture_frames, texture_frames_, [&](Name name) { checked_texture(name); });
  take_frames(scene.flat_frames, flat_frames_, [&](Name name) { checked_flat(name); });
  sky_ = scene.sky.value_or(map_sky_);
  checked_texture(sky_);
}

const wad::SpriteFrame* LevelState::sprite_frame(Name sprite, char frame) {
  const wad::SpriteFrame* found = sprite_frames_.find(
      wad::frame_key(sprite, frame), [&] { return resources_.sprites().frame(sprite, frame); });
  if (found == nullptr && sprite != kInvisibleSprite) {
    report_missing("sprite frame", Name(std::string(sprite.view()) + frame), "it is not drawn");
  }
  return found;
}

Name LevelState::current_frame(std::span<const AnimationFrame> sorted, Name name) {
  const auto found = std::ranges::lower_bound(sorted, name.bits(), {}, animation_key);
  return found != sorted.end() && found->name == name ? found->shows : name;
}

void LevelState::load(Name map, Rules rules) {
  map_ = wad::load_map(resources_.archive(), map);
  rules_ = rules;
  transfers_ = Transfers(map_, resources_, rules);
  flat_offsets_.clear();
  reported_.clear();
  if (rules.is_boom()) straighten_segs(map_);
  for (wad::Side& side : map_.sides) {
    for (Name* texture : {&side.upper, &side.middle, &side.lower}) {
      *texture = checked_texture(*texture);
    }
  }
  for (const wad::Sector& sector : map_.sectors) {
    checked_flat(sector.floor_flat);
    checked_flat(sector.ceiling_flat);
  }
  map_sky_ = default_sky(map, resources_, rules);
  usable_lines_ = find_usable_lines(map_, rules);
  spawned_ = spawn_things(map_, rules);
  first_thing_.assign(map_.sectors.size(), wad::kNoIndex);
}

void LevelState::undo_changes() {
  if (!flat_offsets_.empty()) {
    for (const auto& [id, sector] : replaced_sectors_) flat_offsets_[id] = {};
  }
  restore(replaced_sectors_, map_.sectors);
  restore(replaced_sides_, map_.sides);
  for (const ThingLink& link : links_) first_thing_[link.sector] = wad::kNoIndex;
  links_.clear();
}

void LevelState::change_sectors(std::span<const SectorChange> changes) {
  for (size_t i = 0; i < changes.size(); ++i) {
    const SectorChange& change = changes[i];
    wad::Sector& sector = map_.sectors[checked("sectors", i, "id", change.id, map_.sectors.size())];
    replaced_sectors_.emplace_back(change.id, sector);
    sector.floor = change.floor.value_or(sector.floor);
    sector.ceiling = change.ceiling.value_or(sector.ceiling);
    sector.light = change.light.value_or(sector.light);
    sector.special = change.special.value_or(sector.special);
    if (change.floor_flat) sector.floor_flat = checked_flat(*change.floor_flat);
    if (change.ceiling_flat) sector.ceiling_flat = checked_flat(*change.ceiling_flat);
    scroll_flats(change);
  }
}

void LevelState::scroll_flats(const SectorChange& change) {
  const auto apply = [&](std::optional<Fixed> offset, MapPoint FlatOffsets::*plane,
                         Fixed MapPoint::*axis) {
    if (!offset) return;
    flat_offsets_.resize(map_.sectors.size());
    flat_offsets_[change.id].*plane.*axis = *offset;
  };
  apply(change.floor_x_offset, &FlatOffsets::floor, &MapPoint::x);
  apply(change.floor_y_offset, &FlatOffsets::floor, &MapPoint::y);
  apply(change.ceiling_x_offset, &FlatOffsets::ceiling, &MapPoint::x);
  apply(change.ceiling_y_offset, &FlatOffsets::ceiling, &MapPoint::y);
}

void LevelState::change_sides(std::span<const SideChange> changes) {
  for (size_t i = 0; i < changes.size(); ++i) {
    const SideChange& change = changes[i];
    wad::Side& side = map_.sides[checked("sides", i, "id", change.id, map_.sides.size())];
    replaced_sides_.emplace_back(change.id, side);
    side.x_offset = change.x_offset.value_or(side.x_offset);
    side.y_offset = change.y_offset.value_or(side.y_offset);
    if (change.upper) side.upper = checked_texture(*change.upper);
    if (change.middle) side.middle = checked_texture(*change.middle);
    if (change.lower) side.lower = checked_texture(*change.lower);
  }
}

void LevelState::link_things(std::span<const Thing> things) {
  things_ = things;
  links_.resize(things.size());
  for (size_t i = things.size(); i-- > 0;) {
    const Thing& thing = things[i];
    const uint32_t sector = thing.sector
                                ? checked("things", i, "sector", *thing.sector, map_.sectors.size())
                                : map_.sector_at(thing.position);
    links_[i] = {sector, std::exchange(first_thing_[sector], static_cast<uint32_t>(i))};
  }
}

uint32_t LevelState::checked(std::string_view list, size_t entry, std::string_view field,
                             uint32_t index, size_t count) const {
  if (index >= count) {
    fail("{}[{}].{}: {} does not exist in {}, which has {} {}", list, entry, field, index,
         map_.name.printable(), count, list == "sides" ? "sides" : "sectors");
  }
  return index;
}

Name LevelState::checked_texture(Name name) {
  if (!resources_.textures().is_drawn(name)) return {};
  const wad::Texture* texture = resources_.textures().find(name);
  // Only Crispy Doom joins the lists of all files.
  if (texture != nullptr && (!texture->superseded || rules_.limit_removing)) return name;
  // Doom itself stops at an unknown texture. The later engines take it for none.
  if (rules_.limit_removing || rules_.is_boom()) {
    report_missing("texture", name, "it is not drawn");
    return {};
  }
  report_missing(
      "texture", name,
      texture == nullptr ? "a placeholder stands in" : "that of an earlier file's list stands in");
  return name;
}

Name LevelState::checked_flat(Name name) {
  if (name != kSkyFlat && !resources_.has_flat(name)) {
    report_missing("flat", name, "a placeholder stands in");
  }
  return name;
}

void LevelState::report_missing(std::string_view kind, Name name, std::string_view outcome) {
  if (!reported_.emplace(kind, name.bits()).second) return;
  resources_.warn(fmt::format("{}: there is no {} {}; {}", map_.name.printable(), kind,
                              name.printable(), outcome));
}

}  // namespace vecdoom::renderer

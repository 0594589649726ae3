#pragma once

#include <set>
#include <string>
#include <vector>

#include "assets/wad/map.hpp"
#include "assets/wad/resources.hpp"
#include "base/lookup_cache.hpp"
#include "frame/scene.hpp"
#include "renderer/rules.hpp"
#include "renderer/transfers.hpp"

namespace vecdoom::renderer {

struct AnimationFrames {
  std::vector<AnimationFrame> as_given;
  std::vector<AnimationFrame> sorted;
};

struct FlatOffsets {
  MapPoint floor;
  MapPoint ceiling;
};

/// A map with a scene's changes made to it. Moving to the next scene costs as much as the two
/// scenes list, whatever the size of the map.
class LevelState {
 public:
  explicit LevelState(const wad::Resources& resources) : resources_(resources) {}

  /// `scene` must outlive the queries below. Throws an Error, naming the field, if the scene does
  /// not fit its map.
  void enter(const Scene& scene);

  /// A side's texture names are empty where Doom draws nothing.
  const wad::Map& map() const { return map_; }

  const wad::Resources& resources() const { return resources_; }
  Rules rules() const { return rules_; }
  const Transfers& transfers() const { return transfers_; }

  FlatOffsets flat_offsets(uint32_t sector) const {
    return flat_offsets_.empty() ? FlatOffsets{} : flat_offsets_[sector];
  }

  bool is_usable(uint32_t line) const { return usable_lines_[line]; }

  /// A placeholder if the WAD has none of that name.
  const wad::Texture& texture(Name name) const {
    return *textures_.find(name.bits(), [&] { return &resources_.textures().get(name); });
  }

  Name sky() const { return sky_; }
  Name texture_frame(Name texture) const { return current_frame(texture_frames_.sorted, texture); }
  Name flat_frame(Name flat) const { return current_frame(flat_frames_.sorted, flat); }

  bool has_things_in(uint32_t sector) const { return first_thing_[sector] != wad::kNoIndex; }

  template <typename Visitor>
  void for_each_thing_in(uint32_t sector, Visitor&& visit) const {
    for (uint32_t i = first_thing_[sector]; i != wad::kNoIndex; i = links_[i].next) {
      visit(things_[i]);
    }
  }

  /// Null if the WAD has no such frame. That gets one warning, except for Boom's invisible sprite.
  const wad::SpriteFrame* sprite_frame(Name sprite, char frame);

 private:
  struct ThingLink {
    uint32_t sector = 0;
    uint32_t next = wad::kNoIndex;
  };

  static Name current_frame(std::span<const AnimationFrame> sorted, Name name);

  void load(Name map, Rules rules);
  void undo_changes();
  void change_sectors(std::span<const SectorChange> changes);
  void scroll_flats(const SectorChange& change);
  void change_sides(std::span<const SideChange> changes);
  void link_things(std::span<const Thing> things);
  uint32_t checked(std::string_view list, size_t entry, std::string_view field, uint32_t index,
                   size_t count) const;
  Name checked_texture(Name name);
  Name checked_flat(Name name);
  void report_missing(std::string_view kind, Name name, std::string_view outcome);

  const wad::Resources& resources_;
  wad::Map map_;
  Rules rules_;
  Transfers transfers_;
  Name map_sky_;
  std::vector<bool> usable_lines_;
  std::vector<Thing> spawned_;
  std::set<std::pair<std::string_view, uint64_t>> reported_;  // kinds and names of missing art
  LookupCache<wad::SpriteFrame> sprite_frames_;
  mutable LookupCache<wad::Texture> textures_;

  std::vector<std::pair<uint32_t, wad::Sector>> replaced_sectors_;
  std::vector<std::pair<uint32_t, wad::Side>> replaced_sides_;
  Name sky_;
  std::vector<FlatOffsets> flat_offsets_;  // by sector; empty until a flat scrolls
  AnimationFrames texture_frames_;
  AnimationFrames flat_frames_;
  std::span<const Thing> things_;
  std::vector<ThingLink> links_;       // by thing
  std::vector<uint32_t> first_thing_;  // by sector
};

}  // namespace vecdoom::renderer

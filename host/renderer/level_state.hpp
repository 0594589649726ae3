#pragma once

#include <string>
#include <vector>

#include "assets/wad/map.hpp"
#include "assets/wad/resources.hpp"
#include "base/lookup_cache.hpp"
#include "frame/scene.hpp"

namespace vecdoom::renderer {

struct AnimationFrames {
  std::vector<AnimationFrame> as_given;
  std::vector<AnimationFrame> sorted;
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

  bool is_usable(uint32_t line) const { return usable_lines_[line]; }

  /// A placeholder if the WAD has none of that name.
  const wad::Texture& texture(Name name) const {
    return *textures_.find(name.bits(), [&] { return &resources_.textures().get(name); });
  }

  Name sky() const { return sky_; }
  Name texture_frame(Name texture) const { return current_frame(texture_frames_.sorted, texture); }
  Name flat_frame(Name flat) const { return current_frame(flat_frames_.sorted, flat); }

  template <typename Visitor>
  void for_each_thing_in(uint32_t sector, Visitor&& visit) const {
    for (uint32_t i = first_thing_[sector]; i != wad::kNoIndex; i = links_[i].next) {
      visit(things_[i]);
    }
  }

  /// Null, with one warning, if the WAD has no such frame.
  const wad::SpriteFrame* sprite_frame(Name sprite, char frame);

 private:
  struct ThingLink {
    uint32_t sector = 0;
    uint32_t next = wad::kNoIndex;
  };

  static Name current_frame(std::span<const AnimationFrame> sorted, Name name);

  void load(Name map);
  void undo_changes();
  void change_sectors(std::span<const SectorChange> changes);
  void change_sides(std::span<const SideChange> changes);
  void link_things(std::span<const Thing> things);
  uint32_t checked(std::string_view list, size_t entry, std::string_view field, uint32_t index,
                   size_t count) const;
  Name checked_texture(Name name);
  Name checked_flat(Name name);
  void report_missing(std::string_view kind, Name name, std::string_view outcome);

  const wad::Resources& resources_;
  wad::Map map_;
  Name map_sky_;
  std::vector<bool> usable_lines_;
  std::vector<Thing> spawned_;
  LookupCache<wad::SpriteFrame> sprite_frames_;
  mutable LookupCache<wad::Texture> textures_;

  std::vector<std::pair<uint32_t, wad::Sector>> replaced_sectors_;
  std::vector<std::pair<uint32_t, wad::Side>> replaced_sides_;
  Name sky_;
  bool limit_removing_ = false;
  AnimationFrames texture_frames_;
  AnimationFrames flat_frames_;
  std::span<const Thing> things_;
  std::vector<ThingLink> links_;       // by thing
  std::vector<uint32_t> first_thing_;  // by sector
};

}  // namespace vecdoom::renderer

#include "sources/game/memory/level_reader.hpp"

#include "renderer/scene_defaults.hpp"
#include "sources/game/memory/status.hpp"

namespace vecdoom::game {
namespace {

template <typename Value>
void note_change(std::optional<Value>& field, Value now, Value stored) {
  if (now != stored) field = now;
}

}  // namespace

LevelReader::LevelReader(const Memory& memory, const Catalog& catalog,
                         const wad::Resources& resources, Level level)
    : memory_(memory),
      catalog_(catalog),
      resources_(resources),
      level_(std::move(level)),
      sky_(catalog.patched(renderer::default_sky(level_.map.name, resources.textures()))),
      last_sectors_(level_.sectors.size) {}

LevelReader::Reading LevelReader::read() {
  Scene scene;
  scene.map = level_.map.name;
  scene.checksum = level_.map.checksum;
  scene.sky = sky_;
  scene.texture_frames = catalog_.textures.frames(memory_);
  scene.flat_frames = catalog_.flats.frames(memory_);

  Record sectors = memory_.read(level_.sectors.data, level_.sectors.size);
  read_sectors(sectors, scene);
  read_sides(scene);
  const Viewer viewer = read_things(sectors, scene);
  read_player(viewer, scene);

  const size_t visit = viewer.sector * level_.engine.sector_size + layout::sector::kVisit;
  const bool visited = sectors.at(visit) != last_sectors_.at(visit);
  last_sectors_ = std::move(sectors);
  return {std::move(scene), visited};
}

void LevelReader::read_sectors(const Record& sectors, Scene& scene) const {
  using namespace layout::sector;
  for (uint32_t id = 0; id < level_.map.sectors.size(); ++id) {
    const wad::Sector& stored = level_.map.sectors[id];
    const size_t at = id * level_.engine.sector_size;
    const auto note_flat = [&](std::optional<Name>& field, size_t offset, Name stored_flat) {
      const Name flat = catalog_.flats[sectors.at<int16_t>(at + offset)];
      if (!flat.empty()) note_change(field, flat, stored_flat);
    };
    // A plane that has just come home is listed once more, so that its last step can glide.
    const auto note_height = [&](std::optional<Fixed>& field, size_t offset, Fixed stored_height) {
      const auto height = sectors.at<Fixed>(at + offset);
      const bool moved = last_thing_id_ != 0 && height != last_sectors_.at<Fixed>(at + offset);
      if (height != stored_height || moved) field = height;
    };

    SectorChange change{.id = id};
    note_height(change.floor, kFloor, stored.floor);
    note_height(change.ceiling, kCeiling, stored.ceiling);
    note_flat(change.floor_flat, kFloorFlat, stored.floor_flat);
    note_flat(change.ceiling_flat, kCeilingFlat, stored.ceiling_flat);
    note_change(change.light, sectors.at<int16_t>(at + kLight), stored.light);
    // Doom clears the specials of lights as a level starts. Only a new floor brings a new hazard.
    if (change.floor_flat) {
      note_change(change.special, sectors.at<int16_t>(at + kSpecial), stored.special);
    }
    if (change != SectorChange{.id = id}) scene.sectors.push_back(change);
  }
}

void LevelReader::read_sides(Scene& scene) const {
  using namespace layout::side;
  const Record sides = memory_.read(level_.sides.data, level_.sides.size);
  for (uint32_t id = 0; id < level_.map.sides.size(); ++id) {
    const wad::Side& stored = level_.map.sides[id];
    const size_t at = id * level_.engine.side_size;
    const auto note_texture = [&](std::optional<Name>& field, size_t offset, Name stored_texture) {
      constexpr Name kNone("-");
      const auto number = sides.at<int16_t>(at + offset);
      const Name texture = number == 0 ? kNone : catalog_.textures[number];
      if (texture == stored_texture || texture.empty()) return;
      if (number != 0 || resources_.textures().is_drawn(stored_texture)) field = texture;
    };

    SideChange change{.id = id};
    note_change(change.x_offset, sides.at<Fixed>(at + kXOffset), stored.x_offset);
    note_change(change.y_offset, sides.at<Fixed>(at + kYOffset), stored.y_offset);
    note_texture(change.upper, kUpper, stored.upper);
    note_texture(change.middle, kMiddle, stored.middle);
    note_texture(change.lower, kLower, stored.lower);
    if (change != SideChange{.id = id}) scene.sides.push_back(change);
  }
}

template <typename Sprite>
bool LevelReader::set_picture(Sprite& sprite, int32_t number, int32_t frame) const {
  using layout::state::kBrightFrame;
  sprite.sprite = catalog_.sprites[number];
  sprite.frame = static_cast<char>('A' + (frame & (kBrightFrame - 1)));
  sprite.bright = (frame & kBrightFrame) != 0;
  return resources_.sprites().frame(sprite.sprite, sprite.frame) != nullptr;
}

LevelReader::Viewer LevelReader::read_things(const Record& sectors, Scene& scene) {
  using namespace layout::thing;
  std::vector<Thing>& things = scene.things.emplace();
  std::unordered_map<Address, uint32_t> ids(thing_ids_.size());
  Viewer viewer;
  uint32_t viewer_id = 0;

  for (uint32_t sector = 0; sector < level_.map.sectors.size(); ++sector) {
    auto at = sectors.at<Address>(sector * level_.engine.sector_size + layout::sector::kFirstThing);
    while (at != 0) {
      const auto known = thing_ids_.find(at);
      const uint32_t id = known != thing_ids_.end() ? known->second : ++last_thing_id_;
      if (!ids.emplace(at, id).second) throw UnknownEngine("a list of its things loops");

      const Record record = memory_.read(at, kLastUsed);
      const auto flags = record.at<uint32_t>(kFlags);
      Thing thing{.position = {record.at<Fixed>(kX), record.at<Fixed>(kY)},
                  .z = record.at<Fixed>(kZ),
                  .angle = record.at<Angle>(kAngle),
                  .sector = sector,
                  .shadow = (flags & kShadowFlag) != 0,
                  .translation = static_cast<uint8_t>((flags >> kTranslationShift) & 3),
                  .id = id};
      if (set_picture(thing, record.at(kSprite), record.at(kFrame))) things.push_back(thing);

      // The first player looks on. A voodoo doll points at a player who does not point back.
      const auto player = record.at<Address>(kPlayer);
      if (player != 0 && (viewer.player == 0 || player < viewer.player) &&
          memory_.probe(player, layout::kPointer).at<Address>(0) == at) {
        viewer = {player, sector};
        viewer_id = id;
        scene.position = thing.position;
        scene.angle = thing.angle;
      }
      at = record.at<Address>(kNextInSector);
    }
  }
  if (viewer.player == 0) throw UnknownEngine("none of its things is the player");
  std::erase_if(things, [&](const Thing& thing) { return thing.id == viewer_id; });
  thing_ids_ = std::move(ids);
  return viewer;
}

void LevelReader::read_player(const Viewer& viewer, Scene& scene) const {
  const layout::Player& fields = level_.engine.player;
  const Record player = memory_.read(viewer.player, fields.size);
  scene.z = player.at<Fixed>(fields.view_z);
  scene.extralight = player.at(fields.extralight);
  scene.colormap = player.at(fields.colormap);
  read_weapon(player, scene);

  // With its own messages off the engine leaves them lying. This is our only write to its memory.
  Hud& hud = scene.overlay.hud.emplace(read_status(player, fields));
  if (const auto message = player.at<Address>(fields.message); message != 0) {
    hud.message = memory_.text(message);
    memory_.clear_pointer(viewer.player + fields.message);
  }
}

void LevelReader::read_weapon(const Record& player, Scene& scene) const {
  using namespace layout::weapon_sprite;
  const layout::EngineLayout& engine = level_.engine;
  for (const size_t slot : {0, 1}) {  // the weapon, then its flash
    const size_t at = engine.player.weapon_sprites + slot * engine.weapon_sprite_size;
    const auto address = player.at<Address>(at + kState);
    if (address == 0) continue;
    const Record state = memory_.read(address, layout::state::kLastUsed);
    WeaponSprite sprite{.x = player.at<Fixed>(at + kX),
                        .y = player.at<Fixed>(at + kY),
                        .shadow = power_shows(player, engine.player, layout::power::kInvisibility)};
    if (set_picture(sprite, state.at(layout::state::kSprite), state.at(layout::state::kFrame))) {
      scene.weapon.push_back(sprite);
    }
  }
}

}  // namespace vecdoom::game

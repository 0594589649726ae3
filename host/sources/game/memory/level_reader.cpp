#include "sources/game/memory/level_reader.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

#include "renderer/scene_defaults.hpp"
#include "sources/game/memory/status.hpp"

namespace vecdoom::game {
namespace {

template <typename Value>
void note_change(std::optional<Value>& field, Value now, Value stored) {
  if (now != stored) field = now;
}

/// A DeHackEd patch names no encoding. What is not UTF-8 is taken for Latin-1.
std::string as_utf8(const std::string& text) {
  using boost::locale::conv::utf_to_utf;
  if (utf_to_utf<char>(text) == text) return text;
  std::u32string letters;
  for (const unsigned char byte : text) letters += byte;
  return utf_to_utf<char>(letters);
}

}  // namespace

LevelReader::LevelReader(const Memory& memory, const Catalog& catalog, const Globals& globals,
                         const wad::Resources& resources, Level level)
    : memory_(memory),
      catalog_(catalog),
      globals_(globals),
      resources_(resources),
      level_(std::move(level)),
      sky_(find_sky()),
      things_(memory, catalog, resources),
      viewer_(memory, globals),
      changing_sides_(find_changing_sides()) {}

// Doom II, and so Chocolate Doom, keeps the sky that a game began or was loaded with.
Name LevelReader::find_sky() const {
  const std::vector<Name>& flats = catalog_.flats.names;
  const auto sky_flat = std::ranges::find(flats, catalog_.patched(kSkyFlat)) - flats.begin();
  for (const int32_t number : globals_.sky_candidates(static_cast<int32_t>(sky_flat))) {
    for (const std::string_view sky : {"SKY1", "SKY2", "SKY3", "SKY4"}) {
      if (catalog_.textures[number] == catalog_.patched(Name(sky)))
        return catalog_.textures[number];
    }
  }
  return catalog_.patched(renderer::default_sky(level_.map.name, resources_, {}));
}

// Switches and scrollers, which are all that changes a side, act on the right of their own line.
std::vector<Address> LevelReader::find_changing_sides() const {
  const size_t size = level_.engine.side_size;
  const Record sides = memory_.read(level_.sides.data, level_.sides.size);
  std::vector<bool> has_special(level_.map.sides.size());
  for (const wad::Line& line : level_.map.lines) {
    if (line.special != 0 && line.sides[0] != wad::kNoIndex) has_special[line.sides[0]] = true;
  }
  std::vector<Address> addresses;
  for (uint32_t id = 0; id < has_special.size(); ++id) {
    if (has_special[id] || read_side(id, sides, id * size) != SideChange{.id = id}) {
      addresses.push_back(level_.sides.data + id * size);
    }
  }
  return addresses;
}

LevelReader::Reading LevelReader::read() {
  Scene scene;
  scene.map = level_.map.name;
  scene.checksum = level_.map.checksum;
  scene.limit_removing = level_.engine.sector_size == layout::kCrispy.sector_size;
  scene.sky = sky_;
  scene.texture_frames = catalog_.textures.frames(memory_);
  scene.flat_frames = catalog_.flats.frames(memory_);

  memory_.read(level_.sectors.data, level_.sectors.size, sector_array_);
  scene.sectors = sectors_.read(level_, catalog_, sector_array_);
  read_sides(scene);
  const std::vector<PlayerBody> players =
      things_.read(level_, sector_array_, scene.things.emplace());
  const PlayerBody& viewer = viewer_.find(players);
  std::erase_if(*scene.things, [&](const Thing& thing) { return thing.id == viewer.thing.id; });
  read_player(viewer, players.size() > 1, scene);

  is_first_reading_ = false;
  return {std::move(scene), sectors_.was_visited(viewer.thing.sector.value_or(0))};
}

void LevelReader::read_sides(Scene& scene) {
  const size_t size = level_.engine.side_size;
  memory_.gather(changing_sides_, size, sides_);
  for (size_t i = 0; i < changing_sides_.size(); ++i) {
    const auto id = static_cast<uint32_t>((changing_sides_[i] - level_.sides.data) / size);
    const SideChange change = read_side(id, sides_.record, sides_.starts[i]);
    if (change != SideChange{.id = id}) scene.sides.push_back(change);
  }
}

SideChange LevelReader::read_side(uint32_t id, const Record& record, size_t at) const {
  using namespace layout::side;
  const wad::Side& stored = level_.map.sides[id];
  const auto note_texture = [&](std::optional<Name>& field, size_t offset, Name stored_texture) {
    constexpr Name kNone("-");
    const auto number = record.at<int16_t>(at + offset);
    const Name texture = number == 0 ? kNone : catalog_.textures[number];
    if (texture == stored_texture || texture.empty()) return;
    if (number != 0 || resources_.textures().is_drawn(stored_texture)) field = texture;
  };

  SideChange change{.id = id};
  note_change(change.x_offset, record.at<Fixed>(at + kXOffset), stored.x_offset);
  note_change(change.y_offset, record.at<Fixed>(at + kYOffset), stored.y_offset);
  note_texture(change.upper, kUpper, stored.upper);
  note_texture(change.middle, kMiddle, stored.middle);
  note_texture(change.lower, kLower, stored.lower);
  return change;
}

void LevelReader::read_player(const PlayerBody& body, bool has_company, Scene& scene) {
  const layout::Player& fields = level_.engine.player;
  const Record player = memory_.read(body.player, fields.size);
  scene.position = body.thing.position;
  scene.angle = body.thing.angle;
  scene.z = player.at<Fixed>(fields.view_z);
  scene.extralight = player.at(fields.extralight);
  scene.colormap = player.at(fields.colormap);
  read_weapon(player, scene);

  Hud& hud = scene.overlay.hud.emplace(read_status(player, fields));
  hud.ammo_type = globals_.patched_ammo_type(hud.weapon);
  hud.message = take_message();
  // Only in a deathmatch does a player start with every key. A player's colour is their number.
  constexpr uint8_t kAllKeys = 0b111111;
  if (is_first_reading_) is_deathmatch_ = has_company && hud.keys == kAllKeys;
  if (is_deathmatch_) {
    hud.frags = count_frags(player, fields, body.thing.translation);
    hud.keys = 0;
  }
}

// With its own messages off the engine leaves them lying.
std::string LevelReader::take_message() const {
  const Address field = viewer_.local_player() + level_.engine.player.message;
  const auto message = memory_.at<Address>(field);
  if (message == 0) return {};
  memory_.write(field, Address{0});
  return as_utf8(memory_.text(message));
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
    const Name name = catalog_.sprites[state.at(layout::state::kSprite)];
    set_picture(sprite, name, state.at(layout::state::kFrame));
    if (resources_.sprites().frame(sprite.sprite, sprite.frame) != nullptr) {
      scene.weapon.push_back(sprite);
    }
  }
}

}  // namespace vecdoom::game

#include "sources/game/memory/level_reader.hpp"

namespace vecdoom::game {

LevelReader::LevelReader(const Memory& memory, const Layout& layout, Catalog& catalog,
                         const wad::Resources& resources, wad::Map map)
    : memory_(memory),
      layout_(layout),
      catalog_(catalog),
      map_(std::move(map)),
      sectors_(map_, catalog.flats),
      sides_(map_, catalog.textures, resources.textures()),
      // Crispy Doom uses the flag of translucent things for another purpose.
      things_(map_.sectors.size(), catalog, layout.level.complevel.has_value()),
      player_(memory, layout, catalog) {}

void LevelReader::apply_survey(const Halt& halt) {
  memory_.read(halt.sector_updates, sector_updates_);
  memory_.read(halt.side_updates, side_updates_);
  memory_.read(halt.thing_updates, thing_updates_);
  sectors_.apply(sector_updates_);
  sides_.apply(side_updates_);
  things_.apply(sector_updates_, thing_updates_);
}

LevelReader::Reading LevelReader::read() {
  Scene scene;
  scene.map = map_.name;
  scene.checksum = map_.checksum;
  if (layout_.level.complevel) scene.complevel = memory_.at(*layout_.level.complevel);
  scene.limit_removing = layout_.level.is_limit_removing;
  scene.sky = catalog_.textures[memory_.at(layout_.level.sky)];
  scene.texture_frames = catalog_.textures.frames(memory_);
  scene.flat_frames = catalog_.flats.frames(memory_);
  scene.sectors = sectors_.changes();
  scene.sides = sides_.changes();
  const Thing* const viewer = player_.read(things_, scene);
  if (viewer == nullptr) return {};
  scene.things = things_.visible(*viewer);
  return {std::move(scene), sectors_.was_visited(viewer->sector.value_or(0))};
}

Automap LevelReader::read_automap() const {
  const LevelLayout& level = layout_.level;
  const size_t count = map_.lines.size();
  const Record lines = memory_.read(memory_.at<Address>(level.lines), count * level.line_size);
  Automap automap;
  automap.seen.resize((count + 31) / 32);
  for (size_t line = 0; line < count; ++line) {
    const auto flags = lines.at<uint16_t>(line * level.line_size + level.line_flags);
    if ((flags & doom::kSeenFlag) != 0) automap.seen[line / 32] |= 1U << line % 32;
  }
  if (player_.has_computer_map()) automap.reveal = Automap::Reveal::computer_map;
  return automap;
}

}  // namespace vecdoom::game

#include "sources/game/launcher/engines/dsda_repairs.hpp"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "assets/wad/map.hpp"
#include "assets/wad/map_lumps.hpp"
#include "base/error.hpp"
#include "sources/game/launcher/demo.hpp"
#include "sources/game/launcher/engines/pwad.hpp"

namespace vecdoom::game {
namespace {

constexpr int kFakeFloorSpecial = 242, kTranslucentSpecial = 260;

/// The engine reads only the last of each list.
std::unordered_set<Name> dsda_texture_names(const wad::Archive& archive) {
  std::unordered_set<Name> names;
  for (const char* list : {"TEXTURE1", "TEXTURE2"}) {
    const wad::Lump* const lump = archive.find(Name(list));
    if (lump == nullptr) continue;
    wad::LumpReader offsets(*lump);
    for (size_t left = offsets.count_of(sizeof(uint32_t)); left > 0; --left) {
      const size_t offset = offsets.u32();
      if (offset + Name::kMaxLength > lump->bytes.size()) continue;
      names.insert(wad::LumpReader(*lump, offset).name());
    }
  }
  return names;
}

/// On these lines a name may also stand for a colormap or a table for blending.
bool names_a_table(Name name, int special, bool is_middle, const wad::Archive& archive) {
  constexpr size_t kBlendTableSize = 65536;
  if (special == kFakeFloorSpecial) {
    return name == Name("COLORMAP") || name == Name("WATERMAP") ||
           std::ranges::count(archive.colormaps(), name, &wad::Lump::name) != 0;
  }
  const wad::Lump* const lump = archive.find(name);
  return is_middle &&
         (name == Name("TRANMAP") || (lump != nullptr && lump->bytes.size() == kBlendTableSize));
}

/// The map's SIDEDEFS with "-" for each texture that would stop the engine; empty if none would.
std::vector<uint8_t> repaired_sides(const wad::MapLumps& map, const wad::Archive& archive,
                                    const std::unordered_set<Name>& textures) {
  constexpr size_t kLineSize = 14, kSpecialAt = 6, kFirstSideAt = 10;
  constexpr size_t kSideSize = 30, kUpperAt = 4, kLowerAt = 12, kMiddleAt = 20;
  const wad::Lump lines = map.get("LINEDEFS"), sides = map.get("SIDEDEFS");
  std::vector<uint8_t> repaired;
  for (size_t line = 0; line + kLineSize <= lines.bytes.size(); line += kLineSize) {
    const int special = wad::LumpReader(lines, line + kSpecialAt).u16();
    if (special != kFakeFloorSpecial && special != kTranslucentSpecial) continue;
    const size_t side = kSideSize * wad::LumpReader(lines, line + kFirstSideAt).u16();
    for (const size_t field : {kUpperAt, kLowerAt, kMiddleAt}) {
      const Name name = wad::LumpReader(sides, side + field).name();
      if (name.view().starts_with('-') || textures.contains(name) ||
          names_a_table(name, special, field == kMiddleAt, archive)) {
        continue;
      }
      if (repaired.empty()) repaired.assign(sides.bytes.begin(), sides.bytes.end());
      std::fill_n(&repaired[side + field], Name::kMaxLength, 0);
      repaired[side + field] = '-';
    }
  }
  return repaired;
}

}  // namespace

std::string dsda_repair_wad(const wad::Archive& archive) {
  std::vector<wad::Lump> lumps;
  // The engine passes over an empty demo.
  for (const Name name : kTitleDemos) {
    const wad::Lump* const demo = archive.find(name);
    if (demo == nullptr || demo->bytes.empty()) continue;
    if (!read_demo_header(std::string(demo->bytes.begin(), demo->bytes.end()))) {
      lumps.push_back({.name = name});
    }
  }

  const std::unordered_set<Name> textures = dsda_texture_names(archive);
  std::deque<std::vector<uint8_t>> all_sides;  // which `lumps` points into
  for (const Name name : wad::map_names(archive)) {
    try {
      const wad::MapLumps map(archive, name);
      const auto& sides = all_sides.emplace_back(repaired_sides(map, archive, textures));
      if (sides.empty()) continue;
      lumps.push_back({.name = name});
      for (const std::string_view part : {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
                                          "SSECTORS", "NODES", "SECTORS", "REJECT", "BLOCKMAP"}) {
        lumps.push_back(part == "SIDEDEFS" ? wad::Lump{Name(part), sides} : map.get(part));
      }
    } catch (const Error&) {
      continue;  // A damaged map is reported if it is played.
    }
  }
  return lumps.empty() ? "" : pwad_of(lumps);
}

}  // namespace vecdoom::game

#include "renderer/scene_defaults.hpp"

#include <algorithm>
#include <charconv>

namespace vecdoom::renderer {
namespace {

/// A sphere is bright, and from Boom on also translucent.
enum class Look { plain, bright, sphere, shadow };

/// How a type of map thing looks when it spawns.
struct Species {
  uint16_t type;
  std::string_view frame;  // the sprite's four letters, then the frame's
  Look look = Look::plain;
  int hanging_height = 0;  // if it hangs from the ceiling
};

constexpr Look kPlain = Look::plain;
constexpr Look kBright = Look::bright;
constexpr Look kSphere = Look::sphere;

// clang-format off
constexpr auto kSpecies = std::to_array<Species>({
    // Monsters
    {7, "SPIDA"}, {9, "SPOSA"}, {16, "CYBRA"}, {58, "SARGA", Look::shadow}, {64, "VILEA"},
    {65, "CPOSA"}, {66, "SKELA"}, {67, "FATTA"}, {68, "BSPIA"}, {69, "BOS2A"}, {71, "PAINA"},
    {72, "KEENA", kPlain, 72}, {84, "SSWVA"}, {88, "BBRNA"}, {3001, "TROOA"}, {3002, "SARGA"},
    {3003, "BOSSA"}, {3004, "POSSA"}, {3005, "HEADA"}, {3006, "SKULA", kBright},
    // Weapons and ammunition
    {8, "BPAKA"}, {17, "CELPA"}, {82, "SGN2A"}, {2001, "SHOTA"}, {2002, "MGUNA"}, {2003, "LAUNA"},
    {2004, "PLASA"}, {2005, "CSAWA"}, {2006, "BFUGA"}, {2007, "CLIPA"}, {2008, "SHELA"},
    {2010, "ROCKA"}, {2046, "BROKA"}, {2047, "CELLA"}, {2048, "AMMOA"}, {2049, "SBOXA"},
    // Keys, health, armor and powers
    {5, "BKEYA"}, {6, "YKEYA"}, {13, "RKEYA"}, {38, "RSKUA"}, {39, "YSKUA"}, {40, "BSKUA"},
    {83, "MEGAA", kSphere}, {2011, "STIMA"}, {2012, "MEDIA"}, {2013, "SOULA", kSphere},
    {2014, "BON1A"}, {2015, "BON2A"}, {2018, "ARM1A"}, {2019, "ARM2A"}, {2022, "PINVA", kSphere},
    {2023, "PSTRA", kBright}, {2024, "PINSA", kSphere}, {2025, "SUITA", kBright},
    {2026, "PMAPA", kBright}, {2045, "PVISA", kBright},
    // Lights
    {34, "CANDA", kBright}, {35, "CBRAA", kBright}, {44, "TBLUA", kBright}, {45, "TGRNA", kBright},
    {46, "TREDA", kBright}, {55, "SMBTA", kBright}, {56, "SMGTA", kBright}, {57, "SMRTA", kBright},
    {70, "FCANA", kBright}, {85, "TLMPA", kBright}, {86, "TLP2A", kBright}, {2028, "COLUA", kBright},
    // Obstacles
    {25, "POL1A"}, {26, "POL6A"}, {27, "POL4A"}, {28, "POL2A"}, {29, "POL3A", kBright},
    {30, "COL1A"}, {31, "COL2A"}, {32, "COL3A"}, {33, "COL4A"}, {36, "COL5A"}, {37, "COL6A"},
    {41, "CEYEA", kBright}, {42, "FSKUA", kBright}, {43, "TRE1A"}, {47, "SMITA"}, {48, "ELECA"},
    {54, "TRE2A"}, {2035, "BAR1A"},
    // Remains on the floor
    {10, "PLAYW"}, {12, "PLAYW"}, {15, "PLAYN"}, {18, "POSSL"}, {19, "SPOSL"}, {20, "TROOM"},
    {21, "SARGN"}, {22, "HEADL"}, {24, "POL5A"}, {79, "POB1A"}, {80, "POB2A"}, {81, "BRS1A"},
    // Remains that hang
    {49, "GOR1A", kPlain, 68}, {50, "GOR2A", kPlain, 84}, {51, "GOR3A", kPlain, 84},
    {52, "GOR4A", kPlain, 68}, {53, "GOR5A", kPlain, 52}, {59, "GOR2A", kPlain, 84},
    {60, "GOR4A", kPlain, 68}, {61, "GOR3A", kPlain, 52}, {62, "GOR5A", kPlain, 52},
    {63, "GOR1A", kPlain, 68}, {73, "HDB1A", kPlain, 88}, {74, "HDB2A", kPlain, 88},
    {75, "HDB3A", kPlain, 64}, {76, "HDB4A", kPlain, 64}, {77, "HDB5A", kPlain, 64},
    {78, "HDB6A", kPlain, 64},
});
// clang-format on

Thing spawn(const wad::MapThing& placed, const Species& species, const wad::Map& map, Rules rules) {
  Thing thing;
  thing.sprite = Name(species.frame.substr(0, 4));
  thing.frame = species.frame.back();
  thing.position = placed.position;
  thing.angle = Angle::from_degrees(placed.degrees - placed.degrees % 45);
  thing.sector = map.sector_at(placed.position);
  if (species.hanging_height > 0) {
    thing.z = map.sectors[*thing.sector].ceiling - Fixed::from_int(species.hanging_height);
  }
  thing.bright = species.look == Look::bright || species.look == Look::sphere;
  thing.translucent = species.look == Look::sphere && rules.is_at_least(complevel::kFirstBoom);
  thing.shadow = species.look == Look::shadow;
  return thing;
}

}  // namespace

Name default_sky(Name map, const wad::Resources& resources, Rules rules) {
  for (const wad::MapInfo& info : resources.map_infos()) {
    if (rules.is_boom() && info.map == map && !info.sky.empty()) return info.sky;
  }
  const std::string_view name = map.view();
  int number = 1;
  if (name.starts_with("MAP")) {
    std::from_chars(name.data() + 3, name.data() + name.size(), number);
    number = number < 12 ? 1 : (number < 21 ? 2 : 3);
  } else if (name.starts_with('E')) {
    std::from_chars(name.data() + 1, name.data() + name.size(), number);
  }
  const Name sky(fmt::format("SKY{}", number));
  return resources.textures().find(sky) != nullptr ? sky : Name("SKY1");
}

std::vector<Thing> spawn_things(const wad::Map& map, Rules rules) {
  constexpr uint16_t kOnMiddleSkill = 0x02;
  constexpr uint16_t kMultiplayerOnly = 0x10;
  std::vector<Thing> things;
  for (const wad::MapThing& placed : map.things) {
    if ((placed.flags & (kOnMiddleSkill | kMultiplayerOnly)) != kOnMiddleSkill) continue;
    const auto* species = std::ranges::find(kSpecies, placed.type, &Species::type);
    if (species != kSpecies.end()) things.push_back(spawn(placed, *species, map, rules));
  }
  // Doom links each new thing at the head of its sector's list.
  std::ranges::reverse(things);
  return things;
}

}  // namespace vecdoom::renderer

// These read the maps' lumps directly. A map that cannot be loaded still shows what it was made
// for.

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

#include "assets/wad/map_lumps.hpp"
#include "sources/game/launcher/needs/signs.hpp"

namespace vecdoom::game {
namespace {

/// A map's marker and the lumps that follow it.
struct RawMap {
  std::span<const wad::Lump> lumps;

  Name name() const { return lumps.front().name; }

  const wad::Lump* find(std::string_view part) const {
    const auto found = std::ranges::find(lumps.subspan(1), Name(part), &wad::Lump::name);
    return found == lumps.end() ? nullptr : &*found;
  }

  /// "UDMF", "Hexen", or "" for Doom's own format.
  std::string_view foreign_format() const {
    if (find("TEXTMAP") != nullptr) return "UDMF";
    return find("BEHAVIOR") != nullptr ? "Hexen" : "";
  }

  /// Calls `visit` with each record of a lump, as an array of 16-bit words.
  template <size_t Words, typename Visitor>
  void for_each_record(std::string_view part, Visitor&& visit) const {
    const wad::Lump* const lump = find(part);
    std::array<uint16_t, Words> record{};
    for (size_t at = 0; lump != nullptr && at + sizeof record <= lump->bytes.size();
         at += sizeof record) {
      std::memcpy(record.data(), &lump->bytes[at], sizeof record);
      visit(record);
    }
  }
};

/// Of maps with one name, the last.
std::vector<RawMap> raw_maps(std::span<const wad::Lump> lumps) {
  constexpr size_t kMostParts = 11;
  std::map<Name, RawMap> by_name;
  for (size_t marker = 0; marker < lumps.size(); ++marker) {
    if (!wad::MapLumps::is_marker(lumps, marker)) continue;
    size_t end = marker + 1;
    while (end < lumps.size() && end <= marker + kMostParts &&
           lumps[end].file == lumps[marker].file && !wad::MapLumps::is_marker(lumps, end)) {
      ++end;
    }
    by_name[lumps[marker].name] = {lumps.subspan(marker, end - marker)};
  }
  std::vector<RawMap> maps;
  maps.reserve(by_name.size());
  for (const auto& entry : by_name) maps.push_back(entry.second);
  return maps;
}

/// Keeps a map's first sign of each kind and strength, since a large map has thousands of each.
class SignCollector {
 public:
  explicit SignCollector(Name map) : map_(map) {}

  void add(Sign::Kind kind, FeatureSet features, std::string_view what, int number) {
    const auto is_same = [&](const Sign& s) { return s.kind == kind && s.features == features; };
    if (std::ranges::any_of(signs, is_same)) return;
    signs.push_back({kind, features, fmt::format("{} has {} {}", map_.printable(), what, number)});
  }

  Signs signs;

 private:
  Name map_;
};

void inspect_line(uint16_t flags, uint16_t special, SignCollector& found) {
  using enum Sign::Kind;
  using enum FeatureSet;
  const auto within = [&](int first, int last) { return special >= first && special <= last; };
  if (special == 78 || special == 85 || within(142, 269)) {
    found.add(rules, boom, "Boom's line special", special);
  } else if (within(0x2F80, 0x7FFF)) {
    found.add(rules, boom, "Boom's generalized line special", special);
  } else if (within(271, 272)) {
    found.add(engine, boom, "MBF's sky transfer, line special", special);  // works under any rules
  } else if (within(1024, 1026)) {
    found.add(rules, mbf21, "MBF21's line special", special);
  } else if (within(2048, 2098)) {
    found.add(foreign, vanilla, "ID24's line special", special);
  }

  // Old editors filled the spare flags with ones. No port gives these three a meaning.
  constexpr uint16_t kNeverSet = 0xC800, kPassUse = 0x200, kMbf21Blocking = 0x3000;
  if ((flags & kNeverSet) != 0) return;
  if ((flags & kPassUse) != 0 && special != 0) found.add(rules, boom, "Boom's line flag", kPassUse);
  if ((flags & kMbf21Blocking) != 0) {
    found.add(rules, mbf21, "MBF21's line flag", flags & kMbf21Blocking);
  }
}

void inspect_sector(uint16_t special, SignCollector& found) {
  constexpr uint16_t kNeverSet = 0xC000, kOfBoom = 0x03E0, kOfMbf21 = 0x3000;
  if ((special & kNeverSet) != 0) return;
  if ((special & kOfMbf21) != 0) {
    found.add(Sign::Kind::rules, FeatureSet::mbf21, "MBF21's sector special", special);
  } else if ((special & kOfBoom) != 0) {
    found.add(Sign::Kind::rules, FeatureSet::boom, "Boom's sector special", special);
  }
}

void inspect_thing(uint16_t type, uint16_t flags, SignCollector& found) {
  constexpr uint16_t kPusher = 5001, kPuller = 5002, kDog = 888;
  constexpr uint16_t kFriendly = 0x80, kNeverSet = 0xFF00;
  if (type == kPusher || type == kPuller) {
    found.add(Sign::Kind::rules, FeatureSet::boom, "Boom's thing", type);
  } else if (type == kDog) {
    found.add(Sign::Kind::rules, FeatureSet::mbf, "MBF's thing", type);
  }
  if ((flags & (kFriendly | kNeverSet)) == kFriendly) {
    found.add(Sign::Kind::rules, FeatureSet::mbf, "MBF's friendly flag on a thing of type", type);
  }
}

Signs special_signs_of(const RawMap& map) {
  if (!map.foreign_format().empty()) return {};
  SignCollector found(map.name());
  map.for_each_record<7>("LINEDEFS", [&](auto& line) { inspect_line(line[2], line[3], found); });
  map.for_each_record<13>("SECTORS", [&](auto& sector) { inspect_sector(sector[11], found); });
  map.for_each_record<5>("THINGS", [&](auto& thing) { inspect_thing(thing[3], thing[4], found); });
  return found.signs;
}

bool has_gl_nodes(const RawMap& map) {
  const wad::Lump* const lump = map.find("SSECTORS");
  return lump != nullptr &&
         (text_of(*lump).starts_with("XGL") || text_of(*lump).starts_with("ZGL"));
}

/// Crispy Doom adds a fifth episode to the menu when the WADs have these.
bool has_fifth_episode(const wad::Archive& archive) {
  return std::ranges::all_of(std::array{"E5M1", "M_EPI5", "WILV40"},
                             [&](const char* lump) { return archive.find(Name(lump)) != nullptr; });
}

bool is_beyond_the_game(MapNumber number, const wad::Archive& archive) {
  if (!number.episode) return number.map > 32;
  return number.map > 9 || *number.episode > (has_fifth_episode(archive) ? 5 : 4);
}

}  // namespace

Signs map_format_signs(const wad::Archive& archive, std::optional<MapNumber> start) {
  const std::vector<RawMap> maps = raw_maps(archive.lumps());
  // In a WAD that mixes formats, a player may still ask for one of its maps in Doom's format.
  const auto is_own = [&](const RawMap& map) {
    return map.foreign_format().empty() && is_from_pwad(map.lumps.front(), archive);
  };
  const auto is_start = [&](const RawMap& map) { return start && map.name() == start->name(); };
  const bool has_own_map = std::ranges::any_of(maps, is_own);
  const bool starts_on_own_map =
      std::ranges::any_of(maps, [&](const RawMap& map) { return is_start(map) && is_own(map); });
  // It may also have extras for other ports, such as a TITLEMAP, which no game here reaches.
  const auto is_extra = [&](const RawMap& map) {
    const std::optional<MapNumber> number = number_of_map(map.name());
    return has_own_map && !is_start(map) && (!number || is_beyond_the_game(*number, archive));
  };
  Signs signs;
  for (const RawMap& map : maps) {
    const std::string name = map.name().printable();
    if (!map.foreign_format().empty() && !starts_on_own_map && !is_extra(map)) {
      signs.push_back({.kind = Sign::Kind::unplayable,
                       .text = fmt::format("{}: {} is in {} format", wad_name_of(map.lumps.front()),
                                           name, map.foreign_format())});
    } else if (has_gl_nodes(map)) {
      signs.push_back(Sign::of_engine(FeatureSet::boom, name + " has extended GL nodes"));
    }
  }
  if (!is_doom2(archive) && has_fifth_episode(archive)) {
    signs.push_back(Sign::of_engine(FeatureSet::limit_removing, "E5M1 begins a fifth episode"));
  }
  if (start && is_beyond_the_game(*start, archive) && archive.find(start->name()) != nullptr) {
    signs.push_back(Sign::of_engine(
        FeatureSet::boom, start->name().printable() + " lies beyond the original game's maps"));
  }
  return signs;
}

Signs map_special_signs(const wad::Archive& archive) {
  const std::span<const wad::Lump> lumps = archive.lumps();
  const auto first_added = std::ranges::find_if(
      lumps, [&](const wad::Lump& lump) { return is_from_pwad(lump, archive); });
  // Freedoom is made for vanilla Doom, yet a sixth of its maps still have some of Boom's specials.
  // So an IWAD's maps count only if more than a third of them have signs.
  const std::vector<RawMap> of_iwad = raw_maps({lumps.begin(), first_added});
  const auto has_signs = [](const RawMap& map) { return !special_signs_of(map).empty(); };
  const bool iwad_counts = 3 * std::ranges::count_if(of_iwad, has_signs) > std::ssize(of_iwad);

  Signs signs;
  for (const RawMap& map : raw_maps({iwad_counts ? lumps.begin() : first_added, lumps.end()})) {
    std::ranges::move(special_signs_of(map), std::back_inserter(signs));
  }
  return signs;
}

}  // namespace vecdoom::game

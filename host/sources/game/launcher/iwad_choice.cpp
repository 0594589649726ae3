#include "sources/game/launcher/iwad_choice.hpp"

#include <algorithm>
#include <optional>

#include "assets/wad/iwad.hpp"
#include "assets/wad/map.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "sources/game/launcher/demo.hpp"

namespace vecdoom::game {
namespace {

namespace fs = std::filesystem;

enum class Series : uint8_t { doom, doom2 };

std::optional<Series> series_of_map(Name map) {
  if (map.empty()) return std::nullopt;
  return map.view().starts_with('E') ? Series::doom : Series::doom2;
}

std::optional<Series> series_of_maps(const wad::Archive& mod) {
  const std::vector<Name> maps = wad::map_names(mod);
  const auto episodic = std::ranges::count(maps, Series::doom, series_of_map);
  if (2 * episodic == std::ssize(maps)) return std::nullopt;
  return 2 * episodic > std::ssize(maps) ? Series::doom : Series::doom2;
}

std::optional<Series> series_of_demo(const std::string& demo) {
  const auto header = read_demo_header(fs::is_regular_file(demo) ? read_file(demo) : "");
  if (!header) return std::nullopt;
  if (header->map > 9) return Series::doom2;
  const bool is_before_doom2 = header->version == DemoHeader::kDoom12;
  return header->episode > 1 || is_before_doom2 ? std::optional(Series::doom) : std::nullopt;
}

std::optional<fs::path> installed_iwad(Series series) {
  constexpr std::array kDoom{"freedoom1.wad", "doom.wad", "doomu.wad", "doom1.wad"};
  constexpr std::array kDoom2{"freedoom2.wad", "doom2.wad", "plutonia.wad", "tnt.wad"};
  for (const char* name : series == Series::doom ? kDoom : kDoom2) {
    try {
      return wad::find_wad(name);
    } catch (const Error&) {
      continue;
    }
  }
  return std::nullopt;
}

int count_missing_patches(const wad::Archive& mod, const fs::path& iwad) {
  wad::Archive game;
  game.add_file(iwad);
  wad::LumpReader names(mod.require(Name("PNAMES")));
  int missing = 0;
  for (size_t left = names.count_of(Name::kMaxLength); left > 0; --left) {
    const Name name = names.name();
    missing += mod.find(name) == nullptr && game.find(name) == nullptr ? 1 : 0;
  }
  return missing;
}

std::optional<Series> series_of_textures(const wad::Archive& mod) {
  if (mod.find(Name("PNAMES")) == nullptr) return std::nullopt;
  const auto doom = installed_iwad(Series::doom);
  const auto doom2 = installed_iwad(Series::doom2);
  if (!doom || !doom2) return std::nullopt;
  const bool suits_doom2 = count_missing_patches(mod, *doom2) < count_missing_patches(mod, *doom);
  return suits_doom2 ? Series::doom2 : Series::doom;
}

}  // namespace

fs::path choose_iwad(std::span<const fs::path> pwads, const std::string& warp,
                     const std::string& demo) {
  wad::Archive mod;
  for (const fs::path& pwad : pwads) mod.add_file(pwad);
  std::optional<Series> series = series_of_maps(mod);
  if (!series) series = series_of_map(Name(warp));
  if (!series) series = series_of_demo(demo);
  if (!series) series = series_of_textures(mod);
  const std::optional<fs::path> iwad = series ? installed_iwad(*series) : std::nullopt;
  return iwad ? *iwad : wad::find_default_iwad();
}

}  // namespace vecdoom::game

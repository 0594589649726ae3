#include "sources/game/launcher/first_map.hpp"

#include <algorithm>
#include <charconv>

#include "assets/wad/map.hpp"
#include "sources/game/launcher/demo.hpp"

namespace vecdoom::game {
namespace {

/// 0 if the text does not begin with a number.
int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

MapNumber map_of_warp(const std::string& warp, const wad::Archive& archive) {
  const std::vector<Name> maps = wad::map_names(archive);
  if (maps.empty()) fail("cannot warp to {}: the WADs have no maps", warp);

  std::optional<MapNumber> wanted = number_of_map(Name(warp));
  if (const int number = leading_number(warp); warp == std::to_string(number)) {
    // As in other ports, a lone number in a game of episodes is an episode.
    const MapNumber numbered{.map = number};
    const bool has_numbered = std::ranges::count(maps, numbered.name()) != 0;
    wanted = has_numbered || is_doom2(archive) ? numbered : MapNumber{.episode = number};
  }
  if (wanted && std::ranges::count(maps, wanted->name()) != 0) return *wanted;
  const auto [first, last] = std::minmax_element(maps.begin(), maps.end());
  fail("cannot warp to {}: the maps are named {} to {}", warp, first->printable(),
       last->printable());
}

}  // namespace

Name MapNumber::name() const {
  return Name(episode ? fmt::format("E{}M{}", *episode, map) : fmt::format("MAP{:02}", map));
}

std::optional<MapNumber> number_of_map(Name name) {
  const std::string_view text = name.view();
  const size_t letter_m = text.find('M');
  if (letter_m == std::string_view::npos) return std::nullopt;
  const MapNumber number = text.starts_with("MAP")
                               ? MapNumber{.map = leading_number(text.substr(3))}
                               : MapNumber{.episode = leading_number(text.substr(1)),
                                           .map = leading_number(text.substr(letter_m + 1))};
  return number.name() == name ? std::optional(number) : std::nullopt;
}

bool is_doom2(const wad::Archive& archive) {
  return std::ranges::any_of(archive.lumps(), [&](const wad::Lump& lump) {
    return lump.name == Name("MAP01") && lump.file == archive.lumps().front().file;
  });
}

std::optional<MapNumber> first_map(const Options& options, const wad::Archive& archive) {
  if (!options.demo.empty()) {
    const DemoHeader header = read_demo_header(read_demo(options.demo, archive)).value();
    if (is_doom2(archive)) return MapNumber{.map = header.map};
    return MapNumber{header.episode, header.map};
  }
  if (options.warp.empty()) return std::nullopt;
  return map_of_warp(options.warp, archive);
}

}  // namespace vecdoom::game

#include "sources/game/launcher/launch.hpp"

#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "assets/wad/map.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/folders.hpp"
#include "sources/game/launcher/playability.hpp"
#include "sources/game/launcher/settings.hpp"

namespace vecdoom::game {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

bool is_program(const fs::path& path) {
  return access(path.c_str(), X_OK) == 0 && !is_directory(path);
}

/// Debian keeps games in folders that not every PATH has.
fs::path find_engine(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    if (!is_program(name)) fail("cannot run the engine {}: there is no such program", name);
    return name;
  }
  const char* const path = std::getenv("PATH");
  std::istringstream folders(fmt::format("{}:/usr/games:/usr/local/games", path ? path : ""));
  for (std::string folder; std::getline(folders, folder, ':');) {
    for (const std::string& file : {name, name + "-doom"}) {
      if (!folder.empty() && is_program(fs::path(folder) / file)) return fs::path(folder) / file;
    }
  }
  fail(
      "cannot find the engine {} on the PATH or in /usr/games: install the package "
      "chocolate-doom or crispy-doom, or give its path with --engine",
      name);
}

Words warp_words(const Options& options, const wad::Archive& archive) {
  const std::string& map = options.warp;
  const std::vector<Name> maps = wad::map_names(archive);
  for (int first = 0; first <= 9; ++first) {
    for (int second = 0; second <= 9; ++second) {
      const std::string number = std::to_string(10 * first + second);
      const Name episodic(fmt::format("E{}M{}", first, second));
      const Name numbered(fmt::format("MAP{}{}", first, second));
      if (Name(map) == episodic && std::ranges::count(maps, episodic) != 0) {
        require_playable(episodic, options, archive);
        return {"-warp", std::to_string(first), std::to_string(second)};
      }
      if ((Name(map) == numbered || map == number) && std::ranges::count(maps, numbered) != 0) {
        require_playable(numbered, options, archive);
        return {"-warp", number};
      }
    }
  }
  if (maps.empty()) fail("cannot warp to {}: the WADs have no maps", map);
  const auto [first, last] = std::minmax_element(maps.begin(), maps.end());
  fail("cannot warp to {}: the maps are named {} to {}", map, first->printable(),
       last->printable());
}

/// The engine names a demo's lump after its file, so a copy with a harmless name is played.
Words demo_words(const std::string& demo, const wad::Archive& archive, const fs::path& scratch) {
  constexpr size_t kShortestDemo = 8;
  constexpr char kEndOfDemo = '\x80';
  const wad::Lump* const lump =
      demo.size() <= Name::kMaxLength ? archive.find(Name(demo)) : nullptr;
  std::string bytes;
  if (lump != nullptr && !fs::is_regular_file(demo)) {
    bytes.assign(lump->bytes.begin(), lump->bytes.end());
  } else if (fs::exists(demo)) {
    bytes = read_file(demo);
  } else {
    fail("the demo {} is neither a file nor a lump of the WADs, such as demo1", demo);
  }
  if (bytes.size() < kShortestDemo) fail("{} is too short to be a demo", demo);

  // One that was cut short must still end, wherever in a tic's bytes the cut fell.
  const fs::path copy = scratch / "vecdemo.lmp";
  write_file(copy, bytes.append(kShortestDemo, kEndOfDemo));
  return {"-playdemo", copy};
}

/// -merge joins a PWAD's sprites and flats with the IWAD's, as our own Archive does.
Words wad_words(const Options& options) {
  Words words{"-iwad", absolute(options.wads.at(0))};
  if (options.wads.size() > 1) words.insert(words.end(), {"-dehlump", "-merge"});
  for (size_t i = 1; i < options.wads.size(); ++i) words.push_back(absolute(options.wads[i]));
  if (!options.patches.empty()) words.emplace_back("-deh");
  for (const fs::path& patch : options.patches) {
    open_for_reading(patch);
    words.push_back(absolute(patch));
  }
  return words;
}

/// A WAD that only the engine knew of would be played but not drawn.
Words own_words(const Words& arguments) {
  if (!arguments.empty() && !arguments.front().starts_with('-')) {
    fail("{} is no option of the engine; a game goes after --iwad, and a mod after --file",
         arguments.front());
  }
  for (const std::string_view option :
       {"-iwad", "-file", "-merge", "-nwtmerge", "-af", "-as", "-aa"}) {
    if (std::ranges::count(arguments, option) == 0) continue;
    fail("{} after -- would hide a WAD from vecdoom: use --iwad or --file before it", option);
  }
  return arguments;
}

/// A saved game makes sense only with the WADs that it was played on.
fs::path save_folder(const fs::path& data, const Options& options) {
  constexpr size_t kLongestName = 200;
  std::string name;
  for (const fs::path& wad : options.wads) name += (name.empty() ? "" : "+") + wad.stem().string();
  if (name.size() > kLongestName) {
    const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(name.data()), name.size());
    name = fmt::format("{}+{:08x}", options.wads[0].stem().string(), crc);
  }
  fs::path folder = data / "saves" / name;
  std::error_code error;
  create_directories(folder, error);
  if (error) fail("cannot make the folder {}: {}", folder.string(), error.message());
  return folder;
}

}  // namespace

Command prepare_launch(const Options& options, const wad::Archive& archive,
                       const fs::path& scratch) {
  const fs::path engine = find_engine(options.engine);
  Command command{.words = {engine}};
  const auto add = [&](const Words& words) {
    command.words.insert(command.words.end(), words.begin(), words.end());
  };

  // Of an option that is given twice the engine heeds the first.
  add(wad_words(options));
  if (!options.warp.empty()) add(warp_words(options, archive));
  if (!options.demo.empty()) add(demo_words(options.demo, archive, scratch));
  const fs::path data = options.attended ? user_folder(UserFolder::data) : scratch;
  const SettingsFiles settings =
      prepare_settings(options.attended ? user_folder(UserFolder::config) : scratch, engine);
  add({"-config", settings.main, "-extraconfig", settings.extra, "-nogui"});
  add(own_words(options.arguments));
  add({"-savedir", save_folder(data, options), "-mb", "64", "-noautoload", "-nosideload"});
  if (!options.attended) add({"-nosound"});

  command.environment = {{"SDL_VIDEODRIVER", "dummy"},
                         {"SDL_RENDER_DRIVER", "software"},
                         {"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"},
                         {"XDG_DATA_HOME", data}};
  return command;
}

fs::path find_hook() {
  fs::path installed = fs::read_symlink("/proc/self/exe").parent_path() / VECDOOM_INSTALLED_HOOK;
  if (exists(installed)) return installed;
  if (fs::exists(VECDOOM_BUILT_HOOK)) return VECDOOM_BUILT_HOOK;
  fail("{} is missing: install vecdoom again", installed.lexically_normal().string());
}

}  // namespace vecdoom::game

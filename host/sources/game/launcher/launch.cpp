#include "sources/game/launcher/launch.hpp"

#include <zlib.h>

#include <algorithm>

#include "assets/wad/map.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/folders.hpp"
#include "sources/game/adapter/handshake.hpp"
#include "sources/game/launcher/advice.hpp"
#include "sources/game/launcher/engines/command.hpp"
#include "sources/game/launcher/engines/description.hpp"

namespace vecdoom::game {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

Words warp_words(const Options& options, const wad::Archive& archive) {
  const std::string& map = options.warp;
  const std::vector<Name> maps = wad::map_names(archive);
  const bool has_doom2_maps = std::ranges::count(maps, Name("MAP01")) != 0;
  for (int first = 0; first <= 9; ++first) {
    for (int second = 0; second <= 9; ++second) {
      const std::string number = std::to_string(10 * first + second);
      const Name episodic(fmt::format("E{}M{}", first, second));
      const Name numbered(fmt::format("MAP{}{}", first, second));
      // As in other ports, a lone number in a game of episodes is an episode.
      const bool is_episode = second == 1 && map == std::to_string(first) && !has_doom2_maps;
      if ((Name(map) == episodic || is_episode) && std::ranges::count(maps, episodic) != 0) {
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

constexpr size_t kShortestDemo = 8;

std::string read_demo(const std::string& demo, const wad::Archive& archive) {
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

  return bytes;
}

/// The engine names a demo's lump after its file, so a copy with a harmless name is played.
Words demo_words(const std::string& demo, const wad::Archive& archive, const fs::path& scratch) {
  constexpr char kEndOfDemo = '\x80';
  // One that was cut short must still end, wherever in a tic's bytes the cut fell.
  const fs::path copy = scratch / "vecdemo.lmp";
  write_file(copy, read_demo(demo, archive).append(kShortestDemo, kEndOfDemo));
  return {"-playdemo", copy};
}

/// A WAD that only the engine knew of would be played but not drawn.
void require_no_hidden_wads(const Options& options) {
  const Words& arguments = options.arguments;
  if (!arguments.empty() && !arguments.front().starts_with('-')) {
    fail("{} is no option of the engine; a game goes after --iwad, and a mod after --file",
         arguments.front());
  }
  for (const std::string_view option :
       {"-iwad", "-file", "-merge", "-nwtmerge", "-af", "-as", "-aa"}) {
    if (!options.has(option)) continue;
    fail("{} after -- would hide a WAD from vecdoom: use --iwad or --file before it",
         *options.find(option));
  }
  const auto is_response_file = [](const std::string& word) { return word.starts_with('@'); };
  if (options.has("-response") || std::ranges::any_of(arguments, is_response_file)) {
    fail("a response file after -- could hide a WAD from vecdoom: give its words in its place");
  }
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
  require_no_hidden_wads(options);
  for (const fs::path& patch : options.patches) open_for_reading(patch);
  const bool needs_saves = options.attended || options.has("-loadgame");
  const fs::path data = needs_saves ? user_folder(UserFolder::data) : scratch;
  Launch launch{options, archive, scratch, save_folder(data, options)};
  if (!options.warp.empty()) launch.start = warp_words(options, archive);
  if (!options.demo.empty()) launch.start = demo_words(options.demo, archive, scratch);

  const bool is_dsda = describe_engine(options.engine).family == EngineFamily::dsda;
  Command command = is_dsda ? dsda_command(launch) : chocolate_command(launch);
  if (!options.attended && !options.needs_sound) command.words.emplace_back("-nosound");

  command.environment.insert({{"SDL_VIDEODRIVER", "dummy"},
                              {"SDL_RENDER_DRIVER", "software"},
                              {"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"},
                              {"XDG_DATA_HOME", data}});
  command.environment.insert(options.environment.begin(), options.environment.end());
  if (options.is_networked()) command.environment[kRealTimeVariable] = "1";
  if (!options.attended && options.needs_sound) {
    command.environment["SDL_AUDIODRIVER"] = "dummy";
    command.environment[kSoundByTicVariable] = "1";
  }
  return command;
}

size_t estimated_tics(const std::string& demo, const wad::Archive& archive) {
  constexpr size_t kFirstPlayer = 9;
  constexpr size_t kBytesPerCommand = 4;
  const std::string bytes = read_demo(demo, archive);
  const auto players = std::ranges::count(bytes.substr(std::min(kFirstPlayer, bytes.size()), 4), 1);
  return bytes.size() / kBytesPerCommand / std::max<size_t>(players, 1);
}

fs::path find_adapter() {
  fs::path installed = fs::read_symlink("/proc/self/exe").parent_path() / VECDOOM_INSTALLED_ADAPTER;
  if (exists(installed)) return installed;
  if (fs::exists(VECDOOM_BUILT_ADAPTER)) return VECDOOM_BUILT_ADAPTER;
  fail("{} is missing: install vecdoom again", installed.lexically_normal().string());
}

}  // namespace vecdoom::game

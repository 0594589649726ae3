#include "sources/game/launcher/engine_choice.hpp"

#include <algorithm>
#include <charconv>

#include "base/process.hpp"
#include "sources/game/launcher/demo.hpp"
#include "sources/game/launcher/needs/needs.hpp"

namespace vecdoom::game {
namespace {

namespace fs = std::filesystem;

/// A DOS program, by the names that Chocolate Doom's -gameversion and dsda-doom's -complevel give
/// it.
struct GameVersion {
  std::string_view name;
  int complevel = 0;
};

constexpr auto kGameVersions = std::to_array<GameVersion>({{"1.2", 0},
                                                           {"1.666", 1},
                                                           {"1.9", 2},
                                                           {"1.7", 2},
                                                           {"1.8", 2},
                                                           {"ultimate", 3},
                                                           {"final", 4},
                                                           {"final2", 4}});

/// Empty if it is not installed. Debian keeps games in folders that not every PATH has.
fs::path find_engine(std::string_view name) {
  constexpr std::string_view kGameFolders = "/usr/games:/usr/local/games";
  const fs::path found = find_program(std::string(name), kGameFolders);
  return found.empty() ? find_program(std::string(name) + "-doom", kGameFolders) : found;
}

fs::path require_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    if (!is_program(name)) fail("cannot run the engine {}: there is no such program", name);
    return name;
  }
  if (fs::path found = find_engine(name); !found.empty()) return found;
  fail(
      "cannot find the engine {} on the PATH or in /usr/games: install the package "
      "chocolate-doom, crispy-doom or dsda-doom, or give its path with --engine",
      name);
}

std::optional<int> take_complevel(Options& options) {
  const std::optional<std::string> text = options.take_value("-complevel");
  if (!text) return std::nullopt;
  int level = -1;
  std::from_chars(text->data(), text->data() + text->size(), level);
  if (*text != std::to_string(level) || level < 0 || (level > 17 && level != 21)) {
    fail("-complevel {} is none of 0 to 17 and 21; 2 is Doom II, 9 Boom, 11 MBF and 21 MBF21",
         *text);
  }
  return level;
}

const EngineDescription& least_engine_for(FeatureSet features) {
  return **std::ranges::find_if(kEngines,
                                [&](auto* engine) { return engine->features >= features; });
}

fs::path find_engine_for(const Needs& needs) {
  for (const EngineDescription* engine : kEngines) {
    if (engine->features < needs.features) continue;
    if (fs::path program = find_engine(engine->name); !program.empty()) return program;
  }
  if (needs.features >= FeatureSet::boom) {
    fail("{}, which needs dsda-doom: install that package, or try without it by naming an --engine",
         needs.sign);
  }
  // The limit may be passed only in a map that this player never reaches.
  return require_program(std::string(kChocolateDoom.name));
}

/// Content with Doom's own rules may want dsda-doom only for extras, such as UMAPINFO. Where that
/// engine cannot be had, playing without them is better than not playing.
bool must_do_without_dsda(const Needs& needs, const Options& options) {
  constexpr int kLastOfDoom = 4;
  return needs.features >= FeatureSet::boom && needs.complevel <= kLastOfDoom &&
         options.demo.empty() && (options.is_networked() || find_engine(kDsdaDoom.name).empty());
}

/// The -gameversion that Chocolate Doom and Crispy Doom must be given, or "". They play only demos
/// of the version that they imitate, and guess that version from the title's first demo.
std::string game_version_for(const Options& options, const wad::Archive& archive,
                             const Needs& needs) {
  if (!options.demo.empty()) {
    const DemoHeader demo = read_demo_header(read_demo(options.demo, archive)).value();
    const auto is_named = [&](const GameVersion& known) {
      return demo.recorded_with().ends_with(known.name);
    };
    const auto* const version = std::ranges::find_if(kGameVersions, is_named);
    if (version != kGameVersions.end() && demo.version != DemoHeader::kDoom19) {
      return std::string(version->name);
    }
  }
  const wad::Lump* const title_demo = archive.find(Name("DEMO1"));
  const bool misleads = title_demo != nullptr && !title_demo->bytes.empty() &&
                        title_demo->bytes.front() != DemoHeader::kDoom19 &&
                        (title_demo->file != archive.lumps().front().file || !options.demo.empty());
  return misleads && needs.complevel == 2 ? "1.9" : "";
}

void set_chocolate_rules(Options& options, const wad::Archive& archive, const Needs& needs,
                         std::optional<int> complevel) {
  std::string version = game_version_for(options, archive, needs);
  if (complevel) {
    const auto* const known = std::ranges::find(kGameVersions, *complevel, &GameVersion::complevel);
    if (known == kGameVersions.end()) {
      fail("-complevel {} needs --engine dsda-doom; {} has only 0 to 4", *complevel,
           describe_engine(options.engine).title);
    }
    version = known->name;
  }
  if (version.empty() || options.has("-gameversion")) return;
  options.arguments.insert(options.arguments.end(), {"-gameversion", version});
}

void set_dsda_rules(Options& options, const Needs& needs, std::optional<int> complevel) {
  constexpr int kFirstLevelInDemos = 7;
  if (const std::optional<std::string> version = options.take_value("-gameversion")) {
    const auto* const known = std::ranges::find(kGameVersions, *version, &GameVersion::name);
    if (known == kGameVersions.end()) fail("dsda-doom has no rules for -gameversion {}", *version);
    if (!complevel) complevel = known->complevel;
  }
  // From Boom on, a demo states its rules, and the engine plays it by no others.
  const bool demo_decides = !options.demo.empty() && needs.complevel >= kFirstLevelInDemos;
  options.complevel = demo_decides ? needs.complevel : complevel.value_or(needs.complevel);
}

/// What to tell a user who has named the engine, or "".
std::string note_on_named_engine(const Needs& needs, const Options& options) {
  const EngineDescription& engine = describe_engine(options.engine);
  if (engine.features < needs.features) {
    return fmt::format("{}, which needs {}; {} may not play it as it was meant", needs.sign,
                       least_engine_for(needs.features).title, engine.title);
  }
  if (needs.features < FeatureSet::boom || options.complevel != needs.complevel) return {};
  return fmt::format("{}, so it is played with -complevel {}", needs.sign, needs.complevel);
}

/// What to tell a user who has left the choice to us, or "".
std::string note_on_chosen_engine(const Needs& needs, const Options& options) {
  const EngineDescription& engine = describe_engine(options.engine);
  if (needs.sign.empty()) return {};
  if (engine.features < needs.features) {
    return needs.sign + ": install the package crispy-doom to play it";
  }
  const std::string note = fmt::format("{}, so the engine is {}", needs.sign, engine.title);
  return options.complevel ? fmt::format("{}, with -complevel {}", note, *options.complevel) : note;
}

}  // namespace

Options choose_engine(Options options, const wad::Resources& resources) {
  Needs needs = find_needs(options, resources);
  const std::optional<int> complevel = take_complevel(options);
  if (options.engine.empty() && !complevel && must_do_without_dsda(needs, options)) {
    options.engine = (find_engine(kCrispyDoom.name).empty() ? kChocolateDoom : kCrispyDoom).name;
  }
  const bool is_named = !options.engine.empty();
  if (complevel && !is_named && !options.is_networked()) {
    needs.features = FeatureSet::mbf21;
    needs.sign = "-complevel is given";
  }
  options.engine = is_named ? require_program(options.engine) : find_engine_for(needs);

  const EngineDescription& engine = describe_engine(options.engine);
  if (options.is_networked() && !engine.has_network_play) {
    const std::string cause = is_named || needs.sign.empty() ? "" : needs.sign + ", but ";
    fail("{}{} has no network play. --engine crispy-doom has, but lacks Boom's features", cause,
         engine.title);
  }
  if (engine.family == EngineFamily::dsda) {
    set_dsda_rules(options, needs, complevel);
  } else {
    set_chocolate_rules(options, resources.archive(), needs, complevel);
  }

  const std::string note =
      is_named ? note_on_named_engine(needs, options) : note_on_chosen_engine(needs, options);
  if (!note.empty()) options.notify(note);
  return options;
}

}  // namespace vecdoom::game

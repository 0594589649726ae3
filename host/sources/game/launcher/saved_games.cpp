#include "sources/game/launcher/saved_games.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <xxhash.h>
#include <zlib.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "base/files.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "sources/game/launcher/engines/description.hpp"

namespace vecdoom::game {
namespace {

namespace fs = std::filesystem;

/// The folder of one mod. It holds a folder for each engine, and a text file that says whose it is.
struct ModFolder {
  static constexpr std::string_view kRecord = "mod.txt";

  fs::path path;
  std::string contents;          // a hash of the WADs and patches; empty if there is no record
  std::set<std::string> places;  // the paths that they were played from, a line for each time

  explicit ModFolder(fs::path folder) : path(std::move(folder)) {
    std::ifstream lines(path / kRecord);
    lines >> contents;
    for (std::string line; std::getline(lines >> std::ws, line);) {
      places.insert(line.substr(0, line.find('\r')));
    }
  }

  void write_record() const {
    std::string text = contents + '\n';
    for (const std::string& place : places) text += place + '\n';
    write_file(path / kRecord, text);
  }
};

std::string hash_contents(const Options& options) {
  uint64_t hash = 0;
  std::string chunk(1 << 20, '\0');
  for (const auto& files : {options.wads, options.patches}) {
    for (const fs::path& file : files) {
      std::ifstream stream = open_for_reading(file);
      while (stream.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
        hash = XXH3_64bits_withSeed(chunk.data(), stream.gcount(), hash);
      }
    }
  }
  return fmt::format("{:016x}", hash);
}

/// The paths of the WADs and patches as one line. A link stands for itself, not for its target.
std::string describe_place(const Options& options) {
  std::string place;
  for (const auto& files : {options.wads, options.patches}) {
    for (const fs::path& file : files) {
      const auto origin = options.origins.find(file);
      const fs::path path = absolute(origin == options.origins.end() ? file : origin->second);
      if (!place.empty()) place += " + ";
      place += printable((weakly_canonical(path.parent_path()) / path.filename()).string());
    }
  }
  return place;
}

/// Such as "freedoom2+mod". vecdoom 0.1 kept saves directly in the folder of this name.
std::string name_after_wads(const Options& options) {
  constexpr size_t kLongestName = 200;
  std::string name;
  for (const fs::path& wad : options.wads) name += (name.empty() ? "" : "+") + wad.stem().string();
  if (name.size() <= kLongestName) return name;
  const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(name.data()), name.size());
  return fmt::format("{}+{:08x}", options.wads[0].stem().string(), crc);
}

/// None if there is no such folder.
std::vector<fs::path> saves_in(const fs::path& folder) {
  std::vector<fs::path> saves;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    const fs::path& file = entry.path();
    if (file.extension() == ".dsg" && file.stem() != "temp" && entry.is_regular_file()) {
      saves.push_back(file);
    }
  }
  return saves;
}

bool has_saves(const ModFolder& mod) {
  return std::ranges::any_of(
      kEngines, [&](auto* engine) { return !saves_in(mod.path / engine->name).empty(); });
}

void copy_save(const fs::path& save, const fs::path& folder) {
  if (!exists(folder / save.filename())) write_file(folder / save.filename(), read_file(save));
}

/// In vecdoom 0.1, Chocolate Doom and Crispy Doom shared their saves. Each goes to the engine that
/// wrote it, and to the `present` one if that can load it.
void copy_shared_saves(const fs::path& from, const ModFolder& to,
                       const EngineDescription& present) {
  for (const fs::path& save : saves_in(from)) {
    // Crispy Doom adds its name, and more, to the end of a save.
    const bool is_crispy = read_file(save).find(kCrispyDoom.name) != std::string::npos;
    copy_save(save, to.path / (is_crispy ? kCrispyDoom : kChocolateDoom).name);
    if (present.family == EngineFamily::chocolate) copy_save(save, to.path / present.name);
  }
}

void copy_all_saves(const ModFolder& from, const ModFolder& to) {
  for (const EngineDescription* engine : kEngines) {
    for (const fs::path& save : saves_in(from.path / engine->name)) {
      copy_save(save, to.path / engine->name);
    }
  }
}

/// For contents that have no folder yet. `previous` is what was last played from their place.
ModFolder make_mod_folder(const fs::path& root, const ModFolder* previous, const Options& options) {
  // An author who tries build after build without saving is not left with a folder for each.
  if (previous != nullptr && !has_saves(*previous)) return *previous;

  const std::string name = name_after_wads(options);
  ModFolder mod(root / name);
  for (int number = 2; !mod.contents.empty(); ++number) {
    mod = ModFolder(root / fmt::format("{}-{}", name, number));
  }
  if (previous == nullptr) copy_shared_saves(root / name, mod, describe_engine(options.engine));
  return mod;
}

ModFolder find_mod_folder(const fs::path& root, const Options& options) {
  const std::string contents = hash_contents(options);
  const std::string place = describe_place(options);
  std::optional<ModFolder> known, previous;
  // A user's backup of a folder has the same record, and nearly always a longer name.
  const auto prefer = [](std::optional<ModFolder>& best, const ModFolder& mod) {
    const auto order = [](const ModFolder& of) {
      return std::pair(of.path.native().size(), of.path);
    };
    if (!best || order(mod) < order(*best)) best = mod;
  };
  for (const fs::directory_entry& entry : fs::directory_iterator(root)) {
    const ModFolder mod(entry.path());
    if (mod.contents == contents) prefer(known, mod);
    if (mod.places.contains(place)) prefer(previous, mod);
  }
  if (known && known->places.contains(place)) return *known;

  // The record is written last, so a run that is cut short here is made good by the next.
  ModFolder mod = known ? *known : make_mod_folder(root, previous ? &*previous : nullptr, options);
  // The new contents may have been tried elsewhere before they replaced the old. But a mod that was
  // played and saved elsewhere is another mod, and takes nothing over.
  if (previous && (!known || !has_saves(*known))) copy_all_saves(*previous, mod);
  mod.contents = contents;
  mod.places.insert(place);
  mod.write_record();
  if (previous && previous->path != mod.path) {
    previous->places.erase(place);
    previous->write_record();
  }
  return mod;
}

void mention_other_engines(const fs::path& own_folder, const Options& options) {
  const auto is_not_here = [&](const fs::path& save) {
    const fs::path own = own_folder / save.filename();
    return !exists(own) || file_size(own) != file_size(save) || read_file(own) != read_file(save);
  };
  for (const EngineDescription* engine : kEngines) {
    const fs::path folder = own_folder.parent_path() / engine->name;
    if (folder == own_folder || std::ranges::none_of(saves_in(folder), is_not_here)) continue;
    options.notify(fmt::format("these WADs have saved games from {}, which --engine {} loads",
                               engine->title, engine->name));
  }
}

}  // namespace

fs::path prepare_save_folder(const fs::path& root, const Options& options) try {
  create_directories(root);
  // Two games that start together must not both claim one folder.
  const Descriptor lock(open(root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), root);
  flock(lock.number(), LOCK_EX);
  fs::path folder = find_mod_folder(root, options).path / describe_engine(options.engine).name;
  create_directories(folder);
  mention_other_engines(folder, options);
  return folder;
} catch (const fs::filesystem_error& error) {
  fail("cannot keep saved games in {}: {}", error.path1().string(), error.code().message());
}

}  // namespace vecdoom::game

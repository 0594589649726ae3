#include "sources/game/launcher/settings.hpp"

#include <sstream>

#include "base/files.hpp"
#include "base/folders.hpp"

namespace vecdoom::game {
namespace {

std::string settings_name(const std::filesystem::path& engine, std::string_view suffix) {
  return engine.filename().string().append(suffix);
}

}  // namespace

std::string merge_settings(const SettingsFile& file, const std::filesystem::path& own) {
  if (!exists(own)) write_file(own, file.defaults);
  std::istringstream lines(read_file(own));
  const std::string required_lines = "\n" + std::string(file.required);
  std::string merged;
  for (std::string line; std::getline(lines, line);) {
    const std::string name = line.substr(0, line.find_first_of(" \t"));
    if (required_lines.find('\n' + name + ' ') == std::string::npos) merged += line + '\n';
  }
  return merged.append(file.required);
}

std::filesystem::path prepare_settings(const SettingsFile& file, const Options& options,
                                       const std::filesystem::path& scratch) {
  const std::string name = settings_name(options.engine, file.suffix);
  write_file(scratch / name,
             options.attended ? merge_settings(file, user_folder(UserFolder::config) / name)
                              : std::string(file.defaults).append(file.required),
             Durability::unsynced);
  return scratch / name;
}

std::map<std::string, int, std::less<>> read_user_settings(const std::filesystem::path& engine) {
  std::map<std::string, int, std::less<>> settings;
  for (const std::string_view suffix : {kMainSettings, kExtraSettings}) {
    std::ifstream lines(user_folder(UserFolder::config) / settings_name(engine, suffix));
    for (std::string line; std::getline(lines, line);) {
      std::string name;
      int value = 0;
      if (std::istringstream(line) >> name >> value) settings[name] = value;
    }
  }
  return settings;
}

}  // namespace vecdoom::game

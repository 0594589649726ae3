#include "sources/game/launcher/engines/description.hpp"

#include <ranges>

#include "base/files.hpp"
#include "base/process.hpp"

namespace vecdoom::game {

const EngineDescription& describe_engine(std::string_view program) {
  const std::string name = std::filesystem::path(program).filename();
  for (const EngineDescription* engine : kEngines) {
    if (name.starts_with(engine->name)) return *engine;
  }
  const std::string bytes = is_program(program) ? read_file(program) : "";
  for (const EngineDescription* engine : kEngines | std::views::reverse) {
    if (bytes.find(engine->signature) != std::string::npos) return *engine;
  }
  return kChocolateDoom;
}

}  // namespace vecdoom::game

#include "cli/trace_argument.hpp"

#include <spdlog/spdlog.h>

namespace vecdoom::cli {
namespace {

/// `walk`, `walk.jsonl` and `traces/walk.jsonl` all name the same shipped trace.
std::filesystem::path find_trace(const std::filesystem::path& name) {
  namespace fs = std::filesystem;
  std::error_code unreadable;
  const bool in_other_folder = name.has_parent_path() && name.parent_path() != "traces";
  if (in_other_folder || is_regular_file(name, unreadable) || is_other(name, unreadable)) {
    return name;
  }
  const fs::path program = fs::read_symlink("/proc/self/exe");
  for (const fs::path& folder :
       {program.parent_path() / VECDOOM_INSTALLED_TRACES, fs::path(VECDOOM_SOURCE_TRACES)}) {
    fs::path shipped = (folder / name.filename()).lexically_normal();
    if (!shipped.has_extension()) shipped += name.filename() == "pattern" ? ".svg" : ".jsonl";
    if (!is_regular_file(shipped, unreadable)) continue;
    spdlog::info("there is no file {}; using {}", name.string(), shipped.string());
    return shipped;
  }
  return name;
}

}  // namespace

CLI::Option* add_trace_to(CLI::App& command, std::filesystem::path& trace) {
  return command
      .add_option_function<std::string>(
          "trace", [&trace](const std::string& name) { trace = find_trace(name); },
          "Scenes, vector lists or an SVG drawing; or the shipped walk, turn, map01 or pattern")
      ->type_name("")
      ->required();
}

}  // namespace vecdoom::cli

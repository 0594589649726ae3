#pragma once

#include <csignal>

#include "base/files.hpp"
#include "game/playthrough.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {

/// An engine that is a shell script, and writes down its process number before `commands`. Its
/// `name` says which command line it is given.
class ScriptedEngine {
 public:
  explicit ScriptedEngine(const std::string& commands, std::string_view name = "engine") {
    // Calibration may run it again, so only the first run is noted.
    const std::string script =
        fmt::format("#!/bin/sh\nPATH=$PATH:/usr/games\n[ -e '{0}' ] || echo $$ >'{0}'\n{1}\n",
                    note().string(), commands);
    options.engine = folder_.write(name, script);
    std::filesystem::permissions(options.engine, std::filesystem::perms::owner_all);
  }

  bool has_started() const { return exists(note()) && read_file(note()).ends_with('\n'); }
  int process() const { return std::stoi(read_file(note())); }
  bool is_gone() const { return !has_started() || kill(process(), 0) != 0; }

  game::Options options = options_for("freedoom1.wad");

 private:
  std::filesystem::path note() const { return folder_ / "process"; }

  ScratchFolder folder_;
};

}  // namespace vecdoom::test

#pragma once

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

#include "base/files.hpp"
#include "support/scratch.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// Someone at a shell, in a folder with game.wad, rooms.wad and the one-frame walk.jsonl.
struct User {
  static constexpr std::string_view kCamera = R"({"map":"E1M1","x":32,"y":64,"angle":0})"
                                              "\n";

  User() {
    folder.write("game.wad", small_game().bytes());
    folder.write("rooms.wad", two_rooms().bytes());
    folder.write("walk.jsonl", kCamera);
  }

  Outcome shell(std::string_view command) const {
    const ScratchFolder logs;
    const int ending =
        std::system(fmt::format("cd '{0}' && ({1}) </dev/null >'{2}/out' 2>'{2}/err'",
                                folder.path().string(), command, logs.path().string())
                        .c_str());
    return {WEXITSTATUS(ending), read_file(logs / "out"), read_file(logs / "err")};
  }

  Outcome vecdoom(std::string_view arguments) const {
    return shell(fmt::format("'{}' {}", VECDOOM_PROGRAM, arguments));
  }

  Outcome render(std::string_view arguments) const {
    return vecdoom(fmt::format("render {} --iwad game.wad --file rooms.wad", arguments));
  }

  std::string read(std::string_view name) const { return read_file(folder / name); }

  ScratchFolder folder;
};

/// The message of a run that ended as bad input should, or else its status.
inline std::string complaint(const Outcome& outcome) {
  return outcome.status == 2 ? outcome.err : fmt::format("exit status {}", outcome.status);
}

}  // namespace vecdoom::test

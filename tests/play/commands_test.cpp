#include <doctest/doctest.h>

#include <csignal>

#include "cli/user.hpp"
#include "protocol/files.hpp"

namespace vecdoom::test {
namespace {

struct Player : User {
  /// Writes ./engine, which runs `commands` and then becomes Chocolate Doom.
  void script_engine(std::string_view commands) const {
    const auto script = folder.write(
        "engine", fmt::format("#!/bin/sh\nPATH=$PATH:/usr/games\n{}\nexec chocolate-doom \"$@\"\n",
                              commands));
    permissions(script, std::filesystem::perms::owner_all);
  }

  std::vector<Scene> scenes_of(std::string_view trace) {
    std::vector<Scene> scenes;
    protocol::Reader<Scene>(folder / trace, [&](const std::string& warning) {
      warnings += warning;
    }).for_each([&](const Scene& scene) { scenes.push_back(scene); });
    return scenes;
  }

  std::string warnings;
};

TEST_CASE_FIXTURE(Player, "a demo plays through the RTL, for just the frames asked for") {
  const Outcome outcome = vecdoom(
      "play --iwad freedoom2.wad --demo demo2 --headless --device rtl --frames 4 --png pins");
  CHECK(outcome.status == 0);
  CHECK(outcome.err == Mentions{"pictures are in pins"});
  CHECK(read("pins/000003.png") != read("pins/000000.png"));
  CHECK(!exists(folder / "pins/000004.png"));
}

TEST_CASE_FIXTURE(Player, "with no screen, play and record say what to do") {
  for (const std::string command : {"play", "record -o mine.trace"}) {
    CHECK(complaint(shell("env -u DISPLAY -u WAYLAND_DISPLAY SDL_VIDEODRIVER=x11 '" VECDOOM_PROGRAM
                          "' " +
                          command)) == Mentions{"there is no screen"});
  }
  CHECK(!exists(folder / "mine.trace"));
}

TEST_CASE_FIXTURE(Player, "a demo is recorded by a user who has no home") {
  CHECK(
      shell("env -u HOME -u XDG_CACHE_HOME '" VECDOOM_PROGRAM "' record --demo demo1 --tics 2 -o t")
          .status == 0);
}

TEST_CASE_FIXTURE(Player, "an engine that dies in play ends it with a message") {
  script_engine("(until [ -e frames/000000.png ]; do sleep 0.05; done; kill -9 $$) &");
  CHECK(complaint(vecdoom("play --engine ./engine --headless --png frames")) ==
        Mentions{"the engine ./engine died (Killed)"});
}

TEST_CASE_FIXTURE(Player,
                  "what follows -- reaches the engine, also straight after a list of files") {
  script_engine("echo \"$@\" >arguments");
  folder.write("mod.deh", "Patch File for DeHackEd v3.0\n");
  for (const std::string command : {"play --headless --frames 1", "record --tics 1 -o trace"}) {
    CAPTURE(command);
    std::filesystem::remove(folder / "arguments");
    CHECK(vecdoom(command + " --engine ./engine --demo demo1 --deh mod.deh -- -skill 4").status ==
          0);
    CHECK(read("arguments") == Mentions{"-skill 4"});
    CHECK(complaint(vecdoom(command + " --demo demo1 mod.wad")) == Mentions{"mod.wad"});
  }
}

TEST_CASE_FIXTURE(Player, "a recording is small, and outlives a crash") {
  constexpr int kTics = 100;
  REQUIRE(vecdoom(fmt::format("record --demo demo1 --tics {} -o whole.trace", kTics)).status == 0);
  const std::vector<Scene> whole = scenes_of("whole.trace");
  REQUIRE(whole.size() == kTics);
  CHECK(file_size(folder / "whole.trace") < 2048 * kTics);
  CHECK(warnings.empty());

  script_engine("(until [ -s cut.trace ]; do sleep 0.02; done; kill -9 $PPID) &");
  CHECK(shell("TMPDIR=$PWD '" VECDOOM_PROGRAM
              "' record --engine ./engine --demo demo1 -o cut.trace; exit $?")
            .status == 128 + SIGKILL);
  CHECK(scenes_of("cut.trace").front() == whole.front());
  CHECK(warnings == Mentions{"cut.trace"});
}

TEST_CASE_FIXTURE(Player, "the installed program uses the adapter that was installed with it") {
  REQUIRE(shell(VECDOOM_INSTALL_COMMAND " --prefix \"$PWD/first\" && mv first 'a b'").status == 0);
  script_engine("readlink \"$LD_PRELOAD\" >adapter");
  CHECK(shell("'a b/bin/vecdoom' record --engine ./engine --demo demo1 --tics 2 -o t").status == 0);
  CHECK(read("adapter") == Mentions{"/a b/lib"});
}

}  // namespace
}  // namespace vecdoom::test

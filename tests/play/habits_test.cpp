#include <doctest/doctest.h>

#include "cli/user.hpp"
#include "game/playthrough.hpp"
#include "protocol/files.hpp"

namespace vecdoom::test {
namespace {

struct PortUser : User {
  PortUser() {
    constexpr int kImp = 3001;
    folder.write("MOD.WAD", arena("MAP07", {{64, -32, 90}, {-200, -200, 225, kImp}}).bytes());
    folder.write("mod.deh", dehacked("Misc 0\nInitial Bullets = 37"));
  }

  /// The last scene of a short game.
  Scene played(const std::string& arguments) const {
    const Outcome outcome = vecdoom(arguments + " --headless --frames 2 --record played.trace");
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    Scene last;
    protocol::Reader<Scene>(folder / "played.trace", {}).for_each([&](const Scene& scene) {
      last = scene;
    });
    return last;
  }
};

}  // namespace

TEST_CASE_FIXTURE(PortUser, "files and flags are taken as other ports take them") {
  CHECK(played("-IWAD freedoom1 -warp 2 3 -skill 4").map == Name("E2M3"));

  const Scene loose = played("MOD.WAD mod.deh -warp 07 -nomonsters");
  CHECK(loose.map == Name("MAP07"));
  CHECK(loose.things->empty());
  CHECK(loose.overlay.hud->ammo[0] == 37);

  folder.write("run.lmp", still_demo(7));
  REQUIRE(shell("cmake -E tar cf 'my mod.zip' --format=zip MOD.WAD mod.deh walk.jsonl").status ==
          0);
  const Scene zipped = played("'my mod.zip' run.lmp");
  CHECK(complaint(vecdoom("'my mod.zip' --record 'my mod.zip'")) == Mentions{"would overwrite"});
  CHECK(zipped.things->size() == 1);
  CHECK(zipped.overlay.hud->ammo[0] == 37);
}

TEST_CASE_FIXTURE(PortUser, "a flag or a file that is wrong is named") {
  CHECK(complaint(vecdoom("-skil 4")) == Mentions{"-skil is not a flag"});
  CHECK(complaint(vecdoom("-skill hard")) == Mentions{"-skill needs a number from 0 to 5"});
  CHECK(complaint(vecdoom("-warp")) == Mentions{"-warp needs a value"});
  CHECK(complaint(vecdoom("absent.wad")) == Mentions{"absent.wad: not found"});
  CHECK(complaint(vecdoom("walk.jsonl")) == Mentions{"walk.jsonl: is not a WAD"});
  folder.write("cut.zip", "PK\3\4");
  CHECK(complaint(vecdoom("cut.zip")) == Mentions{"cut.zip: is a zip archive that is damaged"});
}

TEST_CASE_FIXTURE(PortUser, "the installed completion offers commands, and flags of both kinds") {
  REQUIRE(shell(VECDOOM_INSTALL_COMMAND " --prefix \"$PWD/usr\"").status == 0);
  CHECK(exists(folder / "usr/share/applications/vecdoom.desktop"));
  const auto offers = [&](const std::string& before, const std::string& word) {
    return shell(fmt::format(R"(bash -c '. usr/share/bash-completion/completions/vecdoom
                                COMP_WORDS=(vecdoom {0} {1}) COMP_CWORD={2}
                                _vecdoom usr/bin/vecdoom {1} "{0}"; echo "${{COMPREPLY[@]}}"')",
                             before, word, before.empty() ? 1 : 2))
        .out;
  };
  CHECK(offers("", "ren") == "render\n");
  CHECK(offers("MOD.WAD", "-nomon") == "-nomonsters\n");
  CHECK(offers("render", "--ras") == "--raster\n");
}

TEST_CASE_FIXTURE(PortUser, "a recording that a signal stops fails, and leaves the earlier trace") {
  folder.write("demo.trace", "earlier");
  const auto engine = folder.write(
      "engine",
      "#!/bin/sh\nPATH=$PATH:/usr/games\nkill -$SIGNAL $PPID\nexec chocolate-doom \"$@\"\n");
  permissions(engine, std::filesystem::perms::owner_all);
  const auto record = [&](const char* signal) {
    return shell(
        fmt::format("mkdir -p tmp; TMPDIR=tmp SIGNAL={} '{}' record --demo demo1 --engine "
                    "./engine -o demo.trace",
                    signal, VECDOOM_PROGRAM));
  };
  record("KILL");
  REQUIRE(!is_empty(folder / "tmp"));
  CHECK(complaint(record("TERM")) == Mentions{"demo.trace is as it was"});
  CHECK(read("demo.trace") == "earlier");
  CHECK_MESSAGE(is_empty(folder / "tmp"), "the folder of the run that was killed is cleared away");
}

}  // namespace vecdoom::test

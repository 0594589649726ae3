#include <doctest/doctest.h>

#include <iterator>
#include <sstream>

#include "cli/user.hpp"

namespace vecdoom::test {
namespace {

std::vector<std::string> commands_of(const User& user) {
  std::istringstream lines(user.vecdoom("--help | sed -n 's/^  \\([a-z]\\+\\) .*/\\1/p'").out);
  return {std::istream_iterator<std::string>(lines), {}};
}

TEST_CASE_FIXTURE(User, "--version tells the version") {
  const Outcome outcome = vecdoom("--version");
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "vecdoom " VECDOOM_VERSION "\n");
}

TEST_CASE_FIXTURE(User, "each command's help has an example, and each refuses an unknown option") {
  const std::vector<std::string> commands = commands_of(*this);
  REQUIRE(commands.size() >= 2);
  for (const std::string& command : commands) {
    CAPTURE(command);
    const Outcome help = vecdoom(command + " --help");
    CHECK(help.status == 0);
    CHECK(help.out.find("vecdoom " + command, help.out.find("Example")) != std::string::npos);
    CHECK(vecdoom(command + " --no-such-option").status == 2);
  }
}

TEST_CASE_FIXTURE(User, "bad usage is named") {
  const Outcome bare = shell(
      fmt::format("env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER '{}'", VECDOOM_PROGRAM));
  CHECK(complaint(bare) == Mentions{"--help"});
  CHECK(complaint(vecdoom("rendre")) == Mentions{"rendre"});
  CHECK(complaint(vecdoom("render")) == Mentions{"trace"});
  CHECK(complaint(vecdoom("render --file rooms.wad walk.jsonl --png out")) ==
        Mentions{"--file took walk.jsonl"});
  CHECK(render("walk.jsonl").err == Mentions{"wrote nothing"});
  for (const std::string size :
       {"640", "0x0", "-640x480", "640x480x3", "99999x99999", "bigxsmall"}) {
    CHECK(complaint(render("walk.jsonl --size=" + size)) == Mentions{"--size: " + size});
  }
  CHECK(complaint(render("walk.jsonl --max-vectors 0")) == Mentions{"--max-vectors"});
}

TEST_CASE_FIXTURE(User, "a shipped trace is found by name, unless the folder has a file so named") {
  const auto frames_of = [&](const std::string& trace) {
    CHECK(render(trace + " --size 32x20 --visibility seen.jsonl").status == 0);
    return std::ranges::count(read("seen.jsonl"), '\n');
  };
  CHECK(frames_of("walk.jsonl") == 1);
  remove(folder / "walk.jsonl");
  for (const char* name : {"walk", "walk.jsonl", "traces/walk.jsonl"}) CHECK(frames_of(name) > 1);
  CHECK(complaint(render("elsewhere/walk.jsonl")) == Mentions{"elsewhere/walk.jsonl"});
}

TEST_CASE_FIXTURE(User, "the installed program works wherever its prefix is moved") {
  REQUIRE(shell(VECDOOM_INSTALL_COMMAND " --prefix \"$PWD/first\" && mv first moved").status == 0);
  CHECK(shell("moved/bin/vecdoom render walk.jsonl --iwad game.wad --file rooms.wad --png out")
            .status == 0);
  CHECK(exists(folder / "out/000000.png"));
  folder.write("moved/share/vecdoom/traces/only-here.jsonl", kCamera);
  CHECK(shell("moved/bin/vecdoom render only-here --iwad game.wad --file rooms.wad").status == 0);
  CHECK(exists(folder / "moved/share/vecdoom/schema/scene.fbs"));
  const std::string manual = shell("gzip -dc moved/share/man/man1/vecdoom.1.gz").out;
  for (const std::string& command : commands_of(*this)) CHECK(manual == Mentions{".SS " + command});
}

}  // namespace
}  // namespace vecdoom::test

// However a run ends, what was recorded is kept, and no earlier file is lost.

#include <doctest/doctest.h>

#include <future>

#include "cli/user.hpp"
#include "play/desktop.hpp"

namespace vecdoom::test {
namespace {

struct Accident : User {
  /// Starts the program, runs `accident` once `sign` holds, and waits for the program's end. The
  /// accident may use $program.
  Outcome befall(std::string_view command, std::string_view sign, std::string_view accident) const {
    return shell(fmt::format(
        R"(export XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD SDL_AUDIODRIVER=dummy
           echo leak:libdbus >leaks; export LSAN_OPTIONS=suppressions=leaks; vecdoom='{}'
           {} & program=$!
           until {}; do kill -0 $program || exit 99; sleep 0.05; done
           {}; wait $program)",
        VECDOOM_PROGRAM, command, sign, accident));
  }

  /// A WAV file's header says how long it is, once the file has been finished.
  bool has_whole_wav(std::string_view name) const {
    const std::string bytes = read(name);
    return bytes.size() > 1000 && bytes.substr(4, 4) == i32s({static_cast<int>(bytes.size()) - 8});
  }

  const std::string game =
      R"("$vecdoom" play --iwad freedoom1.wad --record game.jsonl --wav beam.wav --png seen )";
  const std::string is_under_way = "test -e seen/000004.png";
};

TEST_CASE_FIXTURE(Accident, "many signals at once end a run in good order, and replace no file") {
  for (const std::string name : {"HUP", "INT", "TERM", "QUIT"}) {
    CAPTURE(name);
    REQUIRE(shell("rm -rf seen *.wav; echo earlier >beam.wav").status == 0);
    const Outcome outcome = befall(
        R"("$vecdoom" display walk.jsonl --iwad game.wad --file rooms.wad --loop --headless \
           --wav beam.wav --png seen)",
        is_under_way, fmt::format("for n in 1 2 3 4 5; do kill -{} $program; done", name));
    CHECK(outcome.status == 0);
    CHECK(read("beam.wav") == "earlier\n");
    CHECK(has_whole_wav("beam.part.wav"));
  }
}

TEST_CASE_FIXTURE(Accident, "under nohup a hang-up is ignored") {
  const Outcome outcome = befall(
      R"(nohup "$vecdoom" display pattern --iwad game.wad --loop --headless --png seen)",
      is_under_way,
      "kill -HUP $program; goal=$(($(ls seen | wc -l) + 20));"
      "until test $(ls seen | wc -l) -gt $goal; do kill -0 $program || exit 99; sleep 0.05; done;"
      "kill $program");
  CHECK(outcome.status == 0);
}

TEST_CASE_FIXTURE(Accident, "a lost X server ends a game with its files finished") {
  std::optional<Desktop> desktop(std::in_place);
  auto running = std::async(std::launch::async, [&, name = desktop->name()] {
    return befall(
        fmt::format(
            "DISPLAY={} SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software {} -warp 1 1 -record mine",
            name, game),
        is_under_way, "touch ready");
  });
  wait_until("the game", [&] {
    return exists(folder / "ready") ||
           running.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  desktop.reset();
  CHECK(complaint(running.get()) == Mentions{"the X server was lost"});
  CHECK(has_whole_wav("beam.wav"));
  CHECK(read("mine.lmp").ends_with('\x80'));
  CHECK(read("game.jsonl").ends_with("}\n"));
}

TEST_CASE_FIXTURE(Accident, "a killed engine leaves the recordings finished") {
  const Outcome outcome = befall(game + "--headless --demo demo1", is_under_way,
                                 "kill -KILL $(cat /proc/$program/task/*/children)");
  CHECK(complaint(outcome) == Mentions{"died"});
  CHECK(has_whole_wav("beam.wav"));
  CHECK(read("game.jsonl").ends_with("}\n"));
}

TEST_CASE_FIXTURE(Accident, "a demo that is interrupted leaves an earlier trace as it was") {
  folder.write("game.jsonl", kCamera);
  befall(game + "--headless --demo demo1", is_under_way, "kill -INT $program");
  CHECK(read("game.jsonl") == kCamera);
  CHECK(read("game.part.jsonl").ends_with("}\n"));
}

TEST_CASE_FIXTURE(Accident, "a trace that fails half way leaves earlier recordings as they were") {
  folder.write("bad.jsonl", std::string(kCamera) + "{\"map\":\"E9M9\"}\n");
  folder.write("beam.wav", "earlier");
  folder.write("clip.mp4", "earlier");
  CHECK(complaint(vecdoom("display bad.jsonl --iwad game.wad --file rooms.wad --headless --size "
                          "160x90 --wav beam.wav --video clip.mp4")) == Mentions{"line 2"});
  CHECK(read("beam.wav") == "earlier");
  CHECK(read("clip.mp4") == "earlier");
  CHECK(has_whole_wav("beam.part.wav"));
}

}  // namespace
}  // namespace vecdoom::test

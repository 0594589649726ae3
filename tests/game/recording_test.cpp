#include <doctest/doctest.h>

#include "game/scripted_engine.hpp"

namespace vecdoom::test {

TEST_CASE(
    "a recorded demo is whole however the game ends, and only a finished one replaces a file") {
  constexpr int kTics = 30;
  for (const std::string engine : kAllEngines) {
    for (const std::string ending : {"finished", "abandoned", "killed"}) {
      INFO(engine, " ", ending);
      const ScratchFolder folder;
      // By its whole path, since dsda-doom looks for its own WAD beside that.
      const ScriptedEngine script(fmt::format("exec \"$(command -v {})\" \"$@\"", engine), engine);
      const auto earlier = folder.write("mine.lmp", "earlier");
      game::Options options = script.options;
      options.warp = "E1M1";
      options.arguments = {"-record", earlier};
      MapPoint reached;
      {
        Playthrough play(options);
        play.hold('w');
        play.run(1);
        const MapPoint start = play.scene().position;
        play.run(kTics - 1);
        reached = play.scene().position;
        REQUIRE(reached != start);
        if (ending == "finished") play.game().finish();
        if (ending == "killed") {
          kill(script.process(), SIGKILL);
          CHECK(refusal([&] { play.run(1); }) == Mentions{"died (Killed)"});
        }
      }
      CHECK((read_file(earlier) == "earlier") == (ending != "finished"));

      options.arguments.clear();
      options.warp.clear();
      options.demo = ending == "finished" ? earlier : folder / "mine.part.lmp";
      Playthrough replay(options);
      replay.run(kTics);
      CHECK(replay.scene().position == reached);
    }
  }
}

}  // namespace vecdoom::test

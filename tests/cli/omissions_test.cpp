#include <doctest/doctest.h>

#include "cli/user.hpp"

namespace vecdoom::test {
namespace {

TEST_CASE_FIXTURE(User, "lines of a drawing that do not fit are counted once, with the remedy") {
  for (const int count : {3, 3000}) {
    std::string ticks;
    for (int i = 0; i < count; ++i) ticks += fmt::format("M{} {}h5", i % 60 * 10, i / 60 * 9);
    folder.write("ticks.svg", fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg"
        viewBox="0 0 640 480"><path stroke="red" d="{}"/></svg>)",
                                          ticks));
    for (const auto& [command, remedy] :
         {std::pair{"render ticks.svg --hold 3 --ilda out.ild", "--point-rate"},
          {"render ticks.svg --wav out.wav", "--sample-rate"},
          {"display ticks.svg --headless --loop --frames 3 --device dvg:none", "--dvg-words"}}) {
      CAPTURE(command);
      const Outcome outcome = vecdoom(std::string(command) + " --iwad game.wad");
      REQUIRE(outcome.status == 0);
      const size_t said = outcome.err.find("left out");
      CHECK((said != std::string::npos) == (count == 3000));
      CHECK(said == outcome.err.rfind("left out"));
      if (count == 3) continue;
      CHECK(outcome.err == Mentions{"of the 3000 lines"});
      CHECK(outcome.err == Mentions{remedy});
    }
  }
}

}  // namespace
}  // namespace vecdoom::test

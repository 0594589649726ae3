#include <doctest/doctest.h>

#include "cli/user.hpp"

namespace vecdoom::test {
namespace {

struct Operator : User {
  /// Runs `commands` while `vecdoom serve` runs at $address, and then stops the server politely.
  Outcome while_serving(std::string_view arguments, std::string_view commands) const {
    return shell(fmt::format(
        R"(vecdoom='{}'; rm -f ready; mkfifo ready; "$vecdoom" serve {} >ready & server=$!
           read address <ready; ({}); status=$?; kill $server; wait $server && exit $status)",
        VECDOOM_PROGRAM, arguments, commands));
  }

  Outcome run_python_engine(std::string_view wads, std::string_view arguments,
                            std::string_view then = "true") const {
    REQUIRE(shell("flatc --python --gen-object-api '" VECDOOM_SOURCE "'/schema/*.fbs").status == 0);
    return while_serving(
        fmt::format("--listen 0 --no-interpolation {}", wads),
        fmt::format(
            "PYTHONPATH=. '{}' '{}/docs/examples/engine.py' {} --port ${{address#*:}} && {}",
            VECDOOM_PYTHON, VECDOOM_SOURCE, arguments, then));
  }
};

int vectors_at_tic(const Outcome& outcome, int tic) {
  const std::string label = fmt::format("tic {}: ", tic);
  CAPTURE(outcome.err);
  REQUIRE(outcome.out == Mentions{label});
  return std::stoi(outcome.out.substr(outcome.out.find(label) + label.size()));
}

TEST_CASE_FIXTURE(Operator, "the Python engine's scenes reach a display, as render draws them") {
  const Outcome outcome = run_python_engine("--iwad freedoom1.wad", "scene --tics 3",
                                            R"(for device in model rtl; do
           "$vecdoom" display --connect $address --device $device --headless --frames 1 --png $device
         done)");
  CHECK(outcome.status == 0);
  folder.write("last.jsonl", R"({"map":"E1M1","x":-160,"y":304,"angle":4})");
  REQUIRE(vecdoom("render last.jsonl --iwad freedoom1.wad --vectors list.jsonl").status == 0);
  CHECK(vectors_at_tic(outcome, 2) == std::stoi(shell("grep -o x0 list.jsonl | wc -l").out));
  CHECK(read("model/000000.png").size() > 5000);  // no blank picture is this large
  CHECK((read("model/000000.png") == read("rtl/000000.png")));
}

TEST_CASE_FIXTURE(Operator, "the Python engine's own visibility is drawn with the WAD's art") {
  const Outcome outcome = run_python_engine("--iwad freedoom1.wad", "visibility --tics 2");
  CHECK(outcome.status == 0);
  CHECK(vectors_at_tic(outcome, 1) > 50);
}

TEST_CASE_FIXTURE(Operator, "the Python engine hears why it is refused") {
  CHECK(run_python_engine("--iwad game.wad", "scene").err == Mentions{"refused: there is no map"});
}

TEST_CASE_FIXTURE(Operator, "serve takes over a socket that a crash left, and clears it away") {
  REQUIRE(shell("mkfifo first; '" VECDOOM_PROGRAM
                "' serve --iwad game.wad --listen ./socket >first &"
                "read address <first; kill -KILL $!; wait; test -S socket")
              .status == 0);
  const Outcome outcome = while_serving("--iwad game.wad --listen ./socket", "echo $address");
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "./socket\n");
  CHECK(!exists(folder / "socket"));
}

TEST_CASE_FIXTURE(Operator,
                  "display reconnects after its server dies, and ends when it is shut down") {
  const Outcome outcome = shell(R"(vecdoom=')" VECDOOM_PROGRAM R"('; mkfifo ready; touch log
      serve() { "$vecdoom" serve --verbose --iwad game.wad --listen ./socket >ready 2>served & server=$!; read _ <ready; }
      subscribed() { until grep -q subscribes served; do sleep 0.05; done; }
      serve; "$vecdoom" display --headless --connect ./socket 2>log & display=$!
      subscribed; kill -KILL $server; wait $server
      serve; subscribed; kill $server; wait $server; wait $display)");
  CHECK(outcome.status == 0);
  for (const char* news : {"the server has died", "connected again", "the server has stopped"}) {
    CHECK(read("log") == Mentions{news});
  }
}

TEST_CASE_FIXTURE(Operator, "display says what is wrong with its server") {
  CHECK(complaint(vecdoom("display --headless --connect ./socket")) ==
        Mentions{"./socket: cannot connect"});
}

}  // namespace
}  // namespace vecdoom::test

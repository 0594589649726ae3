#include <doctest/doctest.h>

#include "cli/user.hpp"

namespace vecdoom::test {
namespace {

struct Director : User {
  Director() {
    std::string scenes;
    for (int tic = 0; tic < 35; ++tic) {
      scenes += fmt::format(R"({{"map":"E1M1","tic":{},"x":32,"y":64,"angle":{}}})"
                            "\n",
                            tic, 3 * tic);
    }
    folder.write("second.jsonl", scenes);
  }

  static std::string film(std::string_view file) {
    return fmt::format(
        "render second.jsonl --iwad game.wad --file rooms.wad --size 161x91 --video {}", file);
  }

  /// A checksum for each frame that can be decoded.
  int frames_in(std::string_view file, std::string_view filter = "cat") const {
    return std::stoi(shell(fmt::format("ffmpeg -v quiet -i 'file:{}' -an -f framemd5 - | grep -v "
                                       "'^#' | cut -d, -f6 | {} | wc -l",
                                       file, filter))
                         .out);
  }
};

TEST_CASE_FIXTURE(Director, "35 scenes are a second of video, which glides between them") {
  for (const auto& [file, frames] :
       {std::pair{"a:b.mp4", 60}, {"clip.WEBM", 60}, {"clip.gif", 50}}) {
    CAPTURE(file);
    REQUIRE(vecdoom(film(file)).status == 0);
    CHECK(frames_in(file) == frames);
  }
  CHECK(frames_in("clip.gif", "uniq") >= 49);
  CHECK(shell("ls | grep part").out.empty());
}

TEST_CASE_FIXTURE(Director, "a clip that cannot be made says why, and harms no earlier one") {
  CHECK(complaint(vecdoom(film("clip.avi"))) == Mentions{"must end in .mp4, .webm or .gif"});
  folder.write("old.mp4", "precious");
  CHECK(complaint(shell("PATH=/nowhere '" VECDOOM_PROGRAM "' " + film("old.mp4"))) ==
        Mentions{"install ffmpeg"});

  // A limit on a file's size stands for a full disk.
  const Outcome cut = shell("trap '' XFSZ; ulimit -f 40; '" VECDOOM_PROGRAM "' " + film("old.mp4"));
  CHECK(complaint(cut) == Mentions{"ffmpeg failed"});
  CHECK(cut.err == Mentions{"old.part.mp4"});
  CHECK(read("old.mp4") == "precious");
  CHECK(frames_in("old.part.mp4") > 5);
}

TEST_CASE_FIXTURE(Director, "Ctrl-C leaves a clip that plays, and is no success") {
  const Outcome outcome = shell("mkfifo slow.jsonl; '" VECDOOM_PROGRAM
                                R"(' render slow.jsonl --iwad game.wad --file rooms.wad \
      --size 160x90 --video clip.mp4 & program=$!
      exec 3>slow.jsonl; cat second.jsonl >&3; until find . -name "clip.mp4*" -size +0 | grep -q .; do sleep 0.05; done
      kill -TERM $program; head -1 second.jsonl >&3; wait $program)");
  CHECK(complaint(outcome) == Mentions{"interrupted"});
  CHECK(frames_in("clip.mp4") > 0);
}

TEST_CASE_FIXTURE(Director, "a demo's clip has its sound in step") {
  // The player waits for a second, and then fires the pistol.
  std::string demo = u8s({109, 2, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0});
  for (int tic = 0; tic < 70; ++tic) demo += u8s({0, 0, 0, tic == 35 ? 1 : 0});
  folder.write("shot.lmp", demo + "\x80");
  REQUIRE(vecdoom("play --iwad freedoom1.wad --demo shot.lmp --record shot.jsonl --headless --size "
                  "160x90 --video "
                  "shot.mp4 -- -nomusic")
              .status == 0);
  CHECK(std::abs(frames_in("shot.mp4") - 120) <= 2);

  const std::string samples = shell("ffmpeg -v quiet -i shot.mp4 -ac 1 -ar 8000 -f s8 -").out;
  const auto loud =
      std::ranges::find_if(samples, [](signed char level) { return std::abs(level) > 4; });
  const int flash = std::stoi(shell("grep -n PISF shot.jsonl").out) - 1;
  CHECK(std::abs((loud - samples.begin()) / 8000.0 * 35 - flash) < 0.5);
  CHECK(std::abs(samples.size() / 8000.0 - 2) < 0.1);
}

TEST_CASE_FIXTURE(User, "a failed write to standard output is no success") {
  CHECK(complaint(shell("('" VECDOOM_PROGRAM "' --version >/dev/full)")) ==
        Mentions{"standard output cannot be written"});
}

TEST_CASE_FIXTURE(Director, "a folder that cannot be made is named as the cause") {
  CHECK(complaint(vecdoom(film("second.jsonl/clips/a.mp4"))) ==
        Mentions{"its folder cannot be made"});
}

}  // namespace
}  // namespace vecdoom::test

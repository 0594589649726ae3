#include <doctest/doctest.h>

#include "cli/user.hpp"

namespace vecdoom::test {
namespace {

TEST_CASE_FIXTURE(User, "an MP4 is made by an ffmpeg that lacks libx264, or libvpx too") {
  for (const auto& [lacking, codec] :
       {std::pair{"libx264", "vp9"}, {"libx264|libvpx-vp9", "mpeg4"}}) {
    folder.write("ffmpeg", fmt::format(R"(#!/bin/sh
for word; do case $word in {}) echo "Unknown encoder '$word'" >&2; exit 1 ;; esac; done
PATH=${{PATH#*:}} exec ffmpeg "$@"
)",
                                       lacking));
    REQUIRE(shell("chmod +x ffmpeg; PATH=$PWD:$PATH '" VECDOOM_PROGRAM
                  "' render pattern --hold 3 --size 160x90 --video a.mp4")
                .status == 0);
    CHECK(shell("ffprobe -v error -show_entries stream=codec_name -of csv a.mp4").out ==
          Mentions{codec});
  }
}

}  // namespace
}  // namespace vecdoom::test

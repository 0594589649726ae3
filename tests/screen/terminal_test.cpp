#include "outputs/terminal/terminal_output.hpp"

#include <doctest/doctest.h>

#include "base/files.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {

TEST_CASE("the terminal output draws a line in Braille dots of its colour") {
  const ScratchFolder folder;
  std::FILE* const file = std::fopen((folder / "text").c_str(), "w");
  terminal::open(file, {6, 4})->present({.vectors = {{.x1 = 3, .y1 = 3, .rgb = {1, 2, 3}}}});
  std::fclose(file);
  CHECK(read_file(folder / "text") == "\x1b[H\x1b[38;2;1;2;3m⠑\x1b[38;2;1;2;3m⢄⠀\x1b[m\x1b[K\n");
}

}  // namespace vecdoom::test

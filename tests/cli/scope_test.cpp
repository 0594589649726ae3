#include <doctest/doctest.h>

#include "cli/user.hpp"

namespace vecdoom::test {
namespace {

TEST_CASE_FIXTURE(User, "plain scope lists the cards and plays nothing, but render takes it") {
  const std::string program =
      "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=card.raw '" VECDOOM_PROGRAM "' ";
  CHECK(complaint(shell(program + "display pattern --headless --device scope")) ==
        Mentions{"The cards are:\n  System"});
  CHECK(shell(program + "render pattern --device scope --png frames").status == 0);
  CHECK(exists(folder / "frames/000000.png"));
  CHECK_FALSE(exists(folder / "card.raw"));
}

}  // namespace
}  // namespace vecdoom::test

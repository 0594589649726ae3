#include "sources/game/calibration/calibration.hpp"

#include <doctest/doctest.h>

#include "base/files.hpp"
#include "game/playthrough.hpp"
#include "sources/game/calibration/search.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

/// Gives games a cache of their own, and counts their calibrations.
class EmptyCache {
 public:
  EmptyCache() {
    if (const char* const folder = std::getenv(kVariable)) before_ = folder;
    setenv(kVariable, cache_.path().c_str(), 1);
    options.warp = "1";
    options.notify = [this](const std::string& news) {
      calibrations += news == Mentions{"learning how this build of"} ? 1 : 0;
    };
  }
  ~EmptyCache() { before_ ? setenv(kVariable, before_->c_str(), 1) : unsetenv(kVariable); }

  Scene third_scene() const {
    Playthrough play(options);
    play.run(3);
    return play.scene();
  }

  std::filesystem::path folder() const { return cache_ / "vecdoom/engines"; }
  std::filesystem::path file() const { return *std::filesystem::directory_iterator(folder()); }

  game::Options options = options_for("freedoom2.wad");
  int calibrations = 0;

 private:
  static constexpr const char* kVariable = "XDG_CACHE_HOME";

  ScratchFolder cache_;
  std::optional<std::string> before_;
};

}  // namespace

TEST_CASE_FIXTURE(EmptyCache, "an engine is calibrated once, and again if its layout is no good") {
  const Scene first = third_scene();
  CHECK(first.map == Name("MAP01"));
  CHECK(third_scene() == first);
  CHECK(calibrations == 1);

  write_file(file(), read_file(file()).replace(100, 1, "?"));
  CHECK(third_scene() == first);
  CHECK(calibrations == 2);

  const std::string build = file().stem().stem();
  game::Layout layout = game::load_layout(folder(), build).value();
  layout.side.sector = layout.side.x_offset;
  game::store_layout(folder(), build, layout);
  CHECK(third_scene() == first);
  CHECK(third_scene() == first);
  CHECK(calibrations == 3);
}

TEST_CASE_FIXTURE(EmptyCache, "the shareware game plays, though no engine loads a PWAD over it") {
  // Without its second episode and its later ones, the engines take Doom for the shareware game.
  const ScratchFolder wads;
  std::string bytes = read_file(options_for("freedoom1.wad").wads[0]);
  for (const std::string name : {"E2M1", "E3M1", "E4M1", "FREEDOOM"}) {
    bytes[bytes.rfind(names({name}))] = 'X';
  }
  options.wads = {wads.write("doom1.wad", bytes)};
  CHECK(third_scene().map == Name("E1M1"));
  CHECK(calibrations == 1);

  options.wads.push_back(wads.write("mod.wad", WadFile().add("NOTE", "x").bytes()));
  CHECK(refusal([&] { third_scene(); }) == Mentions{"shareware"});
}

TEST_CASE("a true-colour build is refused by name") {
  game::Options options = options_for("freedoom2.wad");
  options.engine = TRUE_COLOR_ENGINE;
  CHECK(refusal([&] { Playthrough(options).run(1); }) ==
        Mentions{"true_color_engine: it is a true-colour build"});
}

TEST_CASE("a field that fits no place, or several, is refused and named") {
  const auto search = [](const std::vector<game::Offset>& places) {
    return refusal([&] { game::only("the sky", places); });
  };
  CHECK(search({8}) == "accepted");
  CHECK(search({}) == "calibration did not find the sky");
  CHECK(search({8, 16}) == "calibration found the sky in 2 places");
  CHECK(game::original_of("the light", {12, 162}) == 12);
  CHECK(refusal([] { game::original_of("the light", {12, 80, 162}); }) == Mentions{"in 3 places"});
}

}  // namespace vecdoom::test

#include <doctest/doctest.h>

#include "base/files.hpp"
#include "sources/game/launcher/loadout.hpp"
#include "sources/game/launcher/zip_archive.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

struct ZipOfPatches {
  /// Each of the patches holds 1,000 bytes, and the archive says that it holds `stated_size`.
  std::string outcome(size_t patches, uint32_t stated_size) const {
    for (size_t i = 0; i < patches; ++i) {
      write_file(folder / fmt::format("{}.deh", i), std::string(1000, '#'), Durability::unsynced);
    }
    const std::string command = fmt::format("cd '{}' && cmake -E tar cf mod.zip --format=zip *.deh",
                                            folder.path().string());
    REQUIRE(std::system(command.c_str()) == 0);

    constexpr std::string_view kDirectoryEntry = "PK\1\2";
    constexpr size_t kSizeField = 24;
    std::string zip = read_file(folder / "mod.zip");
    for (size_t at = 0; (at = zip.find(kDirectoryEntry, at + 1)) != std::string::npos;) {
      for (size_t i = 0; i < 4; ++i) zip[at + kSizeField + i] = char(stated_size >> (8 * i));
    }
    return refusal([&] { game::Loadout().add(folder.write("mod.zip", zip), false); });
  }

  ScratchFolder folder;
};

TEST_CASE_FIXTURE(ZipOfPatches, "a zip is refused for what all its files would unpack to") {
  CHECK(outcome(3, 1000) == "accepted");
  CHECK(outcome(3, 400 << 20) == Mentions{"mod.zip: would unpack to over 1 GiB"});
  CHECK(outcome(3, 999) == Mentions{"mod.zip: 0.deh: is larger than the archive says"});
  CHECK(outcome(game::ZipArchive::kMostMembers + 1, 1000) == Mentions{"over 1000 files"});
}

}  // namespace
}  // namespace vecdoom::test

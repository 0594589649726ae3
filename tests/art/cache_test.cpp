#include "assets/art/cache.hpp"

#include <doctest/doctest.h>

#include "art/images.hpp"
#include "assets/art/library.hpp"
#include "assets/art/tracer/trace.hpp"
#include "base/files.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

namespace fs = std::filesystem;

art::LineArt barrel_of(const WadFile& wad, const fs::path& cache) {
  const LoadedGame game({wad});
  return *art::Library(game.resources, {.cache = cache}).find(art::Use::sprite, Name("BAR1A0"));
}

fs::path only_file_in(const ScratchFolder& folder) {
  return *fs::directory_iterator(*fs::directory_iterator(folder.path()));
}

TEST_CASE("a stored drawing is loaded whole, and only by its key") {
  const ScratchFolder folder;
  const art::Cache cache(folder.path());
  for (const art::LineArt& drawing : {art::trace(art::Use::sprite, red_ring(), small_palette()),
                                      art::trace(art::Use::wall, brick_wall(), small_palette())}) {
    cache.store(1, drawing);
    CHECK((cache.load(1) == drawing));
    CHECK(!cache.load(2));
  }
}

TEST_CASE("a sound cache is used, and a damaged one rebuilt") {
  const ScratchFolder folder;
  const art::LineArt traced = barrel_of(small_game(), folder.path());
  const fs::path file = only_file_in(folder);
  const std::string sound = read_file(file);

  std::string flipped = sound;
  flipped[sound.size() / 2] ^= 1;
  for (const std::string& damaged : {flipped, sound.substr(0, sound.size() - 1), std::string()}) {
    write_file(file, damaged);
    CHECK((barrel_of(small_game(), folder.path()) == traced));
    CHECK(read_file(file) == sound);
  }

  art::Cache(folder.path()).store(std::stoull(file.filename(), nullptr, 16), {.size = {7, 7}});
  CHECK(barrel_of(small_game(), folder.path()).size == Size{7, 7});
}

TEST_CASE("another picture or palette under the same name is traced anew") {
  const ScratchFolder folder;
  const art::LineArt first = barrel_of(small_game(), folder.path());
  WadFile redrawn = small_game();
  redrawn["BAR1A0"] = patch_lump(noise({16, 32}, 6));
  WadFile recoloured = small_game();
  std::ranges::reverse(recoloured["PLAYPAL"]);
  for (const WadFile& wad : {redrawn, recoloured}) {
    CHECK((barrel_of(wad, folder.path()) == barrel_of(wad, {})));
    CHECK((barrel_of(wad, {}) != first));
  }
}

TEST_CASE("a cache that cannot be written is no error") {
  const ScratchFolder folder;
  CHECK((barrel_of(small_game(), folder.write("file", "")) == barrel_of(small_game(), {})));
}

TEST_CASE("a full cache gives up what was used longest ago, and stays within its limit") {
  constexpr uint64_t kFileRoom = 4096;
  constexpr uint64_t kMostFiles = 64;
  const ScratchFolder folder;
  const fs::path other_tracers = folder.write(std::string(40, 'a') + "/0123456789abcdef", "art");
  const fs::path unrelated = folder.write("notes/mine", "text");
  const art::Cache cache(folder.path(), kMostFiles * kFileRoom);
  for (uint64_t key = 0; key < 200; ++key) {
    cache.store(key, {.size = {7, 7}});
    // A minute passes.
    size_t files = 0;
    for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
      if (!entry.is_regular_file()) continue;
      fs::last_write_time(entry, entry.last_write_time() - std::chrono::minutes(1));
      files += entry != unrelated;
    }
    REQUIRE(files <= kMostFiles);
    REQUIRE(cache.load(0));
  }
  CHECK(!cache.load(1));
  CHECK(cache.load(160));
  CHECK(!exists(other_tracers.parent_path()));
  CHECK(exists(unrelated));
}

}  // namespace
}  // namespace vecdoom::test

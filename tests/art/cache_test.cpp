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

TEST_CASE("what another tracer left long ago is removed") {
  const ScratchFolder folder;
  const fs::path old = folder / std::string(40, 'a');
  const fs::path recent = folder / std::string(40, 'b');
  const fs::path unrelated = folder / "notes";
  for (const fs::path& path : {old, recent, unrelated}) fs::create_directory(path);
  for (const fs::path& path : {old, unrelated})
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::days(31));
  const art::Cache cache(folder.path());
  CHECK(!exists(old));
  CHECK(exists(recent));
  CHECK(exists(unrelated));
}

}  // namespace
}  // namespace vecdoom::test

#include <doctest/doctest.h>

#include <cstdlib>
#include <optional>

#include "assets/wad/iwad.hpp"
#include "support/scratch.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::wad {
namespace {

using namespace test;
using namespace std::string_literals;

std::string text_of(const Lump& lump) {
  return {lump.bytes.begin(), lump.bytes.end()};
}

std::string joined(std::span<const Lump> lumps) {
  std::string text;
  for (const Lump& lump : lumps) text += lump.name.printable() + " ";
  return text;
}

std::string refusal_of_file(const std::string& bytes) {
  const ScratchFolder folder;
  return refusal([&] { Archive().add_file(folder.write("mine.wad", bytes)); });
}

/// Sets an environment variable for as long as it lives.
class Setting {
 public:
  Setting(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    setenv(name, value.c_str(), 1);
  }
  ~Setting() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> old_;
};

TEST_CASE(
    "a lump's name may be in lower case, fill all eight bytes, or have litter after its NUL") {
  Archive archive;
  archive.add_bytes("a.wad",
                    WadFile{{{"lower", "1"}, {"EIGHTLET", "2"}, {"OLD\0NAME"s, "3"}}}.bytes());
  CHECK(text_of(archive.require(Name("LOWER"))) == "1");
  CHECK(text_of(archive.require(Name("EIGHTLET"))) == "2");
  CHECK(text_of(archive.require(Name("OLD"))) == "3");
}

TEST_CASE("the last lump of a name wins") {
  Archive archive;
  archive.add_bytes("a.wad", WadFile{{{"ONE", "a"}, {"TWO", "a"}}}.bytes());
  archive.add_bytes("b.wad", WadFile{{{"ONE", "b"}, {"ONE", "c"}}}.bytes());
  CHECK(text_of(archive.require(Name("ONE"))) == "c");
  CHECK(text_of(archive.require(Name("TWO"))) == "a");
}

TEST_CASE("flats and sprites merge, however their markers are spelt") {
  WadFile patch;
  for (const std::string name :
       {"FF_START", "F1_START", "a", "F1_END", "F_END", "outside", "SS_START", "b", "S_END",
        "F_START", "c", "FF_END", "S_START", "d", "SS_END", "outside"}) {
    patch.add(name, name.find('_') == std::string::npos ? "data" : "");
  }
  Archive archive;
  archive.add_bytes("game.wad", small_game().bytes());
  archive.add_bytes("patch.wad", patch.bytes());
  CHECK(joined(archive.flats()) == "FLOOR CEILING F_SKY1 A C ");
  CHECK(joined(archive.sprites()) == "BAR1A0 B D ");
}

TEST_CASE("a marker may have any offset") {
  Archive archive;
  archive.add_bytes("a.wad", "PWAD" + i32s({1, 12, -1, 0}) + names({"MARK"}));
  CHECK(archive.require(Name("MARK")).bytes.empty());
}

TEST_CASE("a file that is not a whole WAD is refused with its name and the cause") {
  const std::string whole = small_game().bytes();
  CHECK(refusal_of_file(whole) == "accepted");
  CHECK(refusal_of_file("") == Mentions{"mine.wad: is not a WAD"});
  CHECK(refusal_of_file("<html>Not found</html>") == Mentions{"mine.wad: is not a WAD"});
  CHECK(refusal_of_file("PK\3\4 and so on") == Mentions{"mine.wad: is a zip"});
  CHECK(refusal_of_file("IWAD12") == Mentions{"mine.wad: is truncated"});
  CHECK(refusal_of_file(whole.substr(0, whole.size() - 1)) == Mentions{"mine.wad: is truncated"});
  CHECK(refusal_of_file("PWAD" + i32s({-1, -1})) == Mentions{"mine.wad: is truncated"});
  CHECK(refusal_of_file("PWAD" + i32s({1, 12, 20, 9}) + names({"BIG\n"})) ==
        Mentions{"mine.wad: BIG\\x0"});
}

TEST_CASE("a folder or a missing file is refused by name") {
  const ScratchFolder folder;
  CHECK(refusal([&] { Archive().add_file(folder.path()); }) == Mentions{folder.path()});
  CHECK(refusal([&] { Archive().add_file(folder / "gone.wad"); }) == Mentions{"gone.wad"});
}

TEST_CASE("a PWAD given as the IWAD is refused with advice") {
  CHECK(refusal([] { const LoadedGame game({two_rooms()}); }) == Mentions{"--file"});
}

TEST_CASE("a WAD is found in any letter case: in DOOMWADDIR, then along DOOMWADPATH") {
  const ScratchFolder dir;
  const ScratchFolder first;
  const ScratchFolder second;
  const Setting wad_dir("DOOMWADDIR", dir.path());
  const Setting wad_path("DOOMWADPATH",
                         "/nowhere::" + first.path().string() + ":" + second.path().string());
  CHECK(refusal([] { find_wad("mygame.wad"); }) == Mentions{second.path()});
  for (const ScratchFolder* folder : {&second, &first, &dir}) {
    const std::filesystem::path path = folder->write("MYGAME.WAD", "");
    CHECK(find_wad("mygame.wad") == path);
  }
  CHECK(find_wad(first / "MyGame.wad") == first / "MYGAME.WAD");
  CHECK(refusal([&] { find_wad(first / "other.wad"); }) == Mentions{"other.wad: no such file"});
}

TEST_CASE("a WAD is found in the user's data folder") {
  const ScratchFolder data;
  std::filesystem::create_directories(data / "games/doom");
  const Setting data_home("XDG_DATA_HOME", data.path());
  const std::filesystem::path path = data.write("games/doom/mygame.wad", "");
  CHECK(find_wad("mygame.wad") == path);
}

TEST_CASE("the default IWAD is the user's own Freedoom before the distribution's") {
  const ScratchFolder dir;
  const Setting wad_dir("DOOMWADDIR", dir.path());
  const std::filesystem::path path = dir.write("FreeDoom1.wad", "");
  CHECK(find_default_iwad() == path);
}

}  // namespace
}  // namespace vecdoom::wad

#include "sources/game/launcher/saved_games.hpp"

#include <doctest/doctest.h>

#include "base/files.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

namespace fs = std::filesystem;

struct Player {
  fs::path folder_for(const std::string& mod, const std::string& engine = "chocolate-doom") {
    notes.clear();
    options.engine = engine;
    options.wads = {iwad, home / mod};
    options.notify = [&](const std::string& note) { notes += note; };
    return game::prepare_save_folder(home / "saves", options);
  }

  void save(const std::string& mod, std::string_view game) {
    write_file(folder_for(mod) / "doomsav0.dsg", game);
  }

  std::string load(const std::string& mod, const std::string& engine = "chocolate-doom") {
    const fs::path file = folder_for(mod, engine) / "doomsav0.dsg";
    return exists(file) ? read_file(file) : "nothing";
  }

  void put(const std::string& name, std::string_view bytes) const {
    write_file(home / name, bytes);
  }

  ScratchFolder home;
  fs::path iwad = home.write("doom2.wad", "the game");
  game::Options options;
  std::string notes;
};

}  // namespace

TEST_CASE_FIXTURE(Player, "two mods of one name have saves of their own") {
  put("a/map01.wad", "castle");
  put("b/map01.wad", "base");
  save("a/map01.wad", "in the castle");
  CHECK(load("b/map01.wad") == "nothing");
  save("b/map01.wad", "in the base");
  CHECK(load("a/map01.wad") == "in the castle");
  CHECK(load("b/map01.wad") == "in the base");

  options.patches = {home.write("fast.deh", "rules")};
  CHECK(load("a/map01.wad") == "nothing");
}

TEST_CASE_FIXTURE(Player, "a mod keeps its saves when it is moved, renamed and updated") {
  put("mod.wad", "version 1");
  save("mod.wad", "first");
  fs::create_directory(home / "kept");
  fs::rename(home / "mod.wad", home / "kept/other name.wad");
  CHECK(load("kept/other name.wad") == "first");
  put("kept/other name.wad", "version 2");
  CHECK(load("kept/other name.wad") == "first");
  save("kept/other name.wad", "second");
  put("kept/other name.wad", "version 3");
  CHECK(load("kept/other name.wad") == "second");
}

TEST_CASE_FIXTURE(Player, "a mod that is unpacked over another does not replace its saves") {
  put("map01.wad", "castle");
  save("map01.wad", "in the castle");
  put("map01.wad", "base");
  save("map01.wad", "in the base");
  put("map01.wad", "castle");
  CHECK(load("map01.wad") == "in the castle");
}

TEST_CASE_FIXTURE(Player, "an update that was tried elsewhere first still gets the saves") {
  put("mod.wad", "version 1");
  save("mod.wad", "first");
  put("downloads/mod.wad", "version 2");
  CHECK(load("downloads/mod.wad") == "nothing");
  put("mod.wad", "version 2");
  CHECK(load("mod.wad") == "first");
}

TEST_CASE_FIXTURE(Player, "a version that comes back does not take over a later one's folder") {
  put("a/map01.wad", "castle");
  save("a/map01.wad", "in the castle");
  put("b/map01.wad", "version 1");
  folder_for("b/map01.wad");
  put("b/map01.wad", "version 2");
  save("b/map01.wad", "second");
  put("c/map01.wad", "version 1");
  save("c/map01.wad", "first");
  CHECK(load("b/map01.wad") == "second");
}

TEST_CASE_FIXTURE(Player, "a backup of a folder of saves is left alone") {
  put("mod.wad", "castle");
  save("mod.wad", "first");
  const fs::path folder = folder_for("mod.wad");
  for (const char* ending : {".bak", " (copy)", "-old", "~", " 2"}) {
    fs::copy(folder.parent_path(), folder.parent_path().string() + ending,
             fs::copy_options::recursive);
    CHECK(folder_for("mod.wad") == folder);
  }
}

TEST_CASE_FIXTURE(Player, "a zip that is updated in place keeps its saves") {
  put("first/mod.wad", "version 1");
  put("second/mod.wad", "version 2");
  options.origins = {{home / "first/mod.wad", home / "mod.zip/mod.wad"},
                     {home / "second/mod.wad", home / "mod.zip/mod.wad"}};
  save("first/mod.wad", "first");
  CHECK(load("second/mod.wad") == "first");
}

TEST_CASE_FIXTURE(Player, "builds of a map that are never saved share one folder") {
  put("mod.wad", "build 1");
  const fs::path first = folder_for("mod.wad");
  put("mod.wad", "build 2");
  CHECK(folder_for("mod.wad") == first);
}

TEST_CASE_FIXTURE(Player, "each engine has its own saves, and the others' are mentioned") {
  put("mod.wad", "castle");
  save("mod.wad", "first");
  CHECK(load("mod.wad") == "first");
  CHECK(notes.empty());
  for (const char* engine : {"crispy-doom", "dsda-doom"}) {
    CHECK(load("mod.wad", engine) == "nothing");
    CHECK(notes == Mentions{"from Chocolate Doom, which --engine chocolate-doom loads"});
  }
}

TEST_CASE_FIXTURE(Player, "the saves of vecdoom 0.1 are copied to each mod of their name") {
  put("saves/doom2+map01/doomsav0.dsg", "old");
  put("saves/doom2+map01/doomsav1.dsg", "old, crispy-doom 5.12");
  put("a/map01.wad", "castle");
  put("b/map01.wad", "base");
  CHECK(load("a/map01.wad") == "old");
  CHECK(notes.empty());
  CHECK(exists(folder_for("a/map01.wad") / "doomsav1.dsg"));
  CHECK(exists(folder_for("a/map01.wad", "crispy-doom") / "doomsav1.dsg"));
  save("a/map01.wad", "new");
  CHECK(load("a/map01.wad") == "new");
  CHECK(load("b/map01.wad", "crispy-doom") == "old");
  CHECK(read_file(home / "saves/doom2+map01/doomsav0.dsg") == "old");
}

}  // namespace vecdoom::test

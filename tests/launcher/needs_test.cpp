#include <doctest/doctest.h>

#include "assets/wad/iwad.hpp"
#include "base/files.hpp"
#include "sources/game/launcher/demo.hpp"
#include "sources/game/launcher/engine_choice.hpp"
#include "sources/game/launcher/loadout.hpp"
#include "sources/game/launcher/patch_file.hpp"
#include "support/node_formats.hpp"
#include "support/scratch.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::test {
namespace {

const std::string kPatchStart =
    "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n";

std::string doom_demo(int version, int map = 1) {
  return u8s({version, 2, 1, map, 0, 0, 0, 0, 0, 1, 0, 0, 0}) + std::string(40, '\0') + '\x80';
}

/// Ten tics on MAP01, from Boom or a later port.
std::string port_demo(int version, std::string_view signature) {
  const std::string options =
      version == 221 ? std::string(20, '\0') + u8s({2, 0, 0}) : std::string(64, '\0');
  return u8s({version}) + std::string(signature) + (version == 221 ? "" : u8s({0})) +
         u8s({2, 1, 1, 0, 0}) + options + u8s({1}) + std::string(31, '\0') +
         std::string(version >= 214 ? 50 : 40, '\0') + '\x80';
}

const std::string kBoomDemo = port_demo(202,
                                        "\x1d"
                                        "Boom\xe6");
const std::string kMbfDemo = port_demo(203, {"\x1dMBF\xe6\0", 6});
const std::string kMbf21Demo = port_demo(221, {"\x1dMBF\xe6\0", 6});

WadFile playable_map(const std::string& name) {
  WadFile map = two_rooms(name);
  map.add("REJECT").add("BLOCKMAP", i16s({0, 0, 1, 1, 5, 0, -1}));
  return map;
}

/// A mod with one plain map, for a test to add to.
struct Content {
  /// Such as "chocolate-doom -gameversion 1.9" or "dsda-doom 9".
  std::string choice() {
    game::Options given = options;
    given.wads = {folder.write("game.wad", iwad.bytes()), folder.write("mod.wad", mod.bytes())};
    notes.clear();
    given.notify = [&](const std::string& note) { notes += note + '\n'; };
    const game::Options chosen = game::choose_engine(given, LoadedGame({iwad, mod}).resources);
    std::string text = std::filesystem::path(chosen.engine).filename();
    if (chosen.complevel) text += fmt::format(" {}", *chosen.complevel);
    for (const std::string& word : chosen.arguments) text += ' ' + word;
    return text;
  }

  std::string refused() {
    return refusal([&] { choice(); });
  }

  void set_line(int flags, int special) { mod["LINEDEFS"].replace(4, 4, i16s({flags, special})); }
  void set_sector(int special) { mod["SECTORS"].replace(22, 2, i16s({special})); }
  void add_thing(int type, int flags = 7) { mod["THINGS"] += i16s({32, 32, 0, type, flags}); }
  void play(const std::string& demo) { options.demo = folder.write("run.lmp", demo); }

  static WadFile game_with(const std::string& map) {
    WadFile game = small_game();
    for (const RawLump& lump : playable_map(map).lumps) game.lumps.push_back(lump);
    return game;
  }

  ScratchFolder folder;
  WadFile iwad = game_with("MAP01");
  WadFile mod = playable_map("MAP01");
  game::Options options;
  std::string notes;
};

struct Case {
  std::string name;
  std::function<void(Content&)> change;
  std::string choice;
  std::string note;  // empty if there must be none
};

void check_all(const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    INFO(one.name);
    Content content;
    one.change(content);
    CHECK(content.choice() == one.choice);
    CHECK(content.notes == Mentions{one.note});
    CHECK(content.notes.empty() == one.note.empty());
  }
}

Case line(int flags, int special, const std::string& choice, const std::string& note = "") {
  return {fmt::format("a line with flags {:#x} and special {}", flags, special),
          [=](Content& c) { c.set_line(flags | 1, special); }, choice, note};
}

Case sector(int special, const std::string& choice, const std::string& note = "") {
  return {fmt::format("sector special {}", special), [=](Content& c) { c.set_sector(special); },
          choice, note};
}

Case thing(int type, int flags, const std::string& choice, const std::string& note = "") {
  return {fmt::format("thing {} with flags {:#x}", type, flags),
          [=](Content& c) { c.add_thing(type, flags); }, choice, note};
}

Case lump(const std::string& name, const std::string& bytes, const std::string& choice,
          const std::string& note = "") {
  return {name + ' ' + note, [=](Content& c) { c.mod.add(name, bytes); }, choice, note};
}

Case patch(const std::string& body, const std::string& choice, const std::string& note = "") {
  return {body, [=](Content& c) { c.mod.add("DEHACKED", kPatchStart + body); }, choice, note};
}

Case demo(const std::string& bytes, const std::string& choice, const std::string& note = "") {
  return {fmt::format("a demo that begins with {}", uint8_t(bytes[0])),
          [=](Content& c) { c.play(bytes); }, choice, note};
}

const std::string kChocolate = "chocolate-doom", kCrispy = "crispy-doom";

}  // namespace

TEST_CASE("Freedoom stays with Chocolate Doom") {
  for (const char* name : {"freedoom1.wad", "freedoom2.wad"}) {
    const game::Options options{.wads = {wad::find_wad(name)}};
    wad::Archive archive;
    archive.add_file(options.wads[0]);
    const wad::Resources resources(std::move(archive), [](const std::string&) {});
    CHECK(game::choose_engine(options, resources).engine.ends_with(kChocolate));
  }
}

TEST_CASE("a map's specials and flags choose the rules, and stray bits do not") {
  check_all({
      line(0, 141, kChocolate),
      line(0, 142, "dsda-doom 9", "MAP01 has Boom's line special 142, so the engine is dsda-doom"),
      line(0, 0x2F80, "dsda-doom 9", "generalized"),
      line(0, 272, "dsda-doom 2", "sky transfer"),
      line(0, 1025, "dsda-doom 21",
           "MBF21's line special 1025, so the engine is dsda-doom, with -complevel 21"),
      line(0, 0xFFFF, kChocolate),
      line(0x200, 1, "dsda-doom 9", "line flag 512"),
      line(0x200, 0, kChocolate),
      line(0x2000, 0, "dsda-doom 21", "line flag 8192"),
      line(0xFE00, 1, kChocolate),
      {"a game that is made for Boom",
       [](Content& c) {
         c.iwad["LINEDEFS"].replace(6, 2, i16s({242}));
         c.mod = {};
       },
       "dsda-doom 9", "special 242"},
      sector(17, kChocolate),
      sector(18, kCrispy, "sector special"),
      sector(0x80, "dsda-doom 9", "sector special 128"),
      sector(0x1020, "dsda-doom 21", "sector special"),
      thing(5001, 7, "dsda-doom 9", "thing 5001"),
      thing(888, 7, "dsda-doom 11", "thing 888"),
      thing(3001, 0x87, "dsda-doom 11", "friendly"),
      thing(3001, 0x1E7, kChocolate),
      thing(32000, 7, kCrispy, "a thing that vanilla Doom does not know"),
      thing(32000, 0, kChocolate),
  });
}

TEST_CASE("a map that only passes vanilla's limits goes to Crispy Doom") {
  check_all({
      {"nodes", [](Content& c) { c.mod = with_nodes_as(NodeFormat::compressed, c.mod); }, kCrispy,
       "MAP01 has extended nodes, so the engine is Crispy Doom"},
      {"texture", [](Content& c) { c.mod["SIDEDEFS"].replace(4, 8, names({"NOWHERE"})); }, kCrispy,
       "a texture"},
      {"flat", [](Content& c) { c.mod["SECTORS"].replace(4, 8, names({"NOWHERE"})); }, kCrispy,
       "a flat"},
      {"blockmap", [](Content& c) { c.mod["BLOCKMAP"].clear(); }, kCrispy, "MAP01 has no blockmap"},
      {"episode",
       [](Content& c) {
         c.iwad = Content::game_with("E1M1");
         c.mod = playable_map("E5M1").add("M_EPI5").add("WILV40");
       },
       kCrispy, "fifth episode"},
      {"a thing that a patch defines",
       [](Content& c) {
         c.add_thing(7000);
         c.mod.add("DEHACKED", kPatchStart + "Thing 20\nID # = 7000\n");
       },
       kChocolate},
  });
}

TEST_CASE("lumps choose the engine") {
  const auto picture = [](Size size) { return patch_lump(noise(size, 1)); };
  check_all({
      lump("ANIMATED", "\xff", "dsda-doom 9", "1.wad has the lump ANIMATED"),
      lump("OPTIONS", "", "dsda-doom 11", "OPTIONS"),
      lump("UMAPINFO", "", "dsda-doom 2", "UMAPINFO"),
      lump("MAPINFO", "map MAP01 \"Yard\"", kChocolate),
      lump("COMPLVL", "vanilla", kChocolate),
      lump("COMPLVL", "\xEF\xBB\xBFMBF21\r\n", "dsda-doom 21", "says mbf21"),
      lump("GAMECONF", R"({"data": {"executable" : "complevel9"}})", "dsda-doom 9", "GAMECONF"),
      lump("TITLEPIC", picture({320, 200}), kChocolate),
      lump("TITLEPIC", picture({426, 200}), kCrispy, "TITLEPIC does not fit"),
      lump("STBAR", picture({320, 33}), kCrispy, "STBAR does not fit"),
      lump("M_DOOM", picture({240, 60}), kCrispy, "M_DOOM does not fit"),
      lump("DEMO1", doom_demo(109), kChocolate),
      lump("DEMO1", doom_demo(106), kCrispy + " -gameversion 1.9",
           "DEMO1 was recorded with Doom 1.666"),
      lump("DEMO3", "", kCrispy, "DEMO3 is no demo"),
      lump("DEMO2", kMbf21Demo, "dsda-doom 21", "DEMO2 was recorded with MBF21"),
      {"a declaration outweighs a stray special",
       [](Content& c) {
         c.set_line(1, 242);
         c.mod.add("COMPLVL", "vanilla");
       },
       kChocolate},
      {"and a later feature", [](Content& c) { c.mod.add("OPTIONS").add("COMPLVL", "boom"); },
       "dsda-doom 9", "says boom"},
  });
}

TEST_CASE("DeHackEd patches choose the engine") {
  check_all({
      patch("Thing 137\nBits = 4194310\nDeath frame = 966\nPain sound = 108\n", kChocolate),
      patch("Text 4 7\r\nPISGTHING 9\r\n", kChocolate),
      patch("Text 20 20\nsome\r\n[CODEPTR]\nwordsmore\nThing 500\nwords\n", kChocolate),
      patch("Text 3 4\nabcdefg\n", kCrispy, "longer"),
      patch("# *allow-long-strings*\nText 3 4\nabcdefg\n", kChocolate),
      patch("[STRINGS]\nA = one \\\nThing 500\n", kCrispy, "[STRINGS]"),
      patch("# *allow-extended-strings*\n[STRINGS]\nA = b\n", kChocolate),
      patch("[CODEPTR]\nFrame 5 = Chase\n", "dsda-doom 9", "[CODEPTR]"),
      patch("[codeptr]\nFrame 5 = A_RandomJump\n", "dsda-doom 11", "randomjump"),
      patch("[CODEPTR]\nFrame 5 = SpawnObject\n", "dsda-doom 21", "spawnobject"),
      patch("Thing 2\nBits = SOLID+SHOOTABLE\n", "dsda-doom 9", "by name"),
      patch("Thing 2\nBits = -2147483642\n", "dsda-doom 9", "translucent"),
      patch("Thing 2\nBits = SOLID+FRIEND\n", "dsda-doom 11", "MBF's flags"),
      patch("Frame 5\nSprite number = 138\n", "dsda-doom 9", "sprite 138"),
      patch("Frame 5\nNext frame = 1100\n", "dsda-doom 11", "frame 1100"),
      patch("Frame 5\nArgs1 = 3\n", "dsda-doom 21", "args1"),
      patch("Doom version = 2021\n", "dsda-doom 21", "2021"),
      {"a file",
       [](Content& c) { c.options.patches = {c.folder.write("a.bex", "[PARS]\npar 1 30\n")}; },
       kCrispy, "a.bex lacks DeHackEd's first line"},
  });
}

TEST_CASE_FIXTURE(Content,
                  "a patch that an editor saved with a byte order mark is the same patch") {
  std::string utf16 = "\xFF\xFE";
  for (const char letter : kPatchStart) utf16 += i16s({letter});
  for (const std::string& saved : {"\xEF\xBB\xBF" + kPatchStart, utf16}) {
    options.patches = {folder.write("mod.deh", saved)};
    CHECK(choice() == kChocolate);
    CHECK(read_file(game::patch_for_engine(options.patches[0], folder / "copies")) == kPatchStart);
  }
}

TEST_CASE("a demo's header decides the rules") {
  check_all({
      demo(doom_demo(109), kChocolate),
      demo(doom_demo(106), kChocolate + " -gameversion 1.666"),
      demo(doom_demo(110), "dsda-doom 6", "TASDoom"),
      demo(kBoomDemo, "dsda-doom 9", "the demo was recorded with Boom"),
      demo(kMbfDemo, "dsda-doom 11", "recorded with MBF,"),
      demo(kMbf21Demo, "dsda-doom 21", "recorded with MBF21"),
      demo("\xff\x1d"
           "DSDA\xe6\x02" +
               std::string(9, '\0') + kMbf21Demo,
           "dsda-doom 21", "extended header"),
      {"over a declaration",
       [](Content& c) {
         c.mod.add("COMPLVL", "mbf21");
         c.play(kBoomDemo);
       },
       "dsda-doom 9", "the demo"},
  });
  for (const std::string& bytes : {doom_demo(109), kBoomDemo, kMbfDemo, kMbf21Demo}) {
    CHECK(game::read_demo_header(bytes)->tics == 10);
    CHECK(!game::read_demo_header(bytes.substr(0, 12)));
  }
}

TEST_CASE_FIXTURE(Content, "the user's flags override the choice") {
  options.arguments = {"-complevel", "11"};
  CHECK(choice() == "dsda-doom 11");
  options.engine = "chocolate";
  CHECK(refused() == Mentions{"-complevel 11 needs --engine dsda-doom"});
  options.arguments = {"-complevel", "4"};
  CHECK(choice() == "chocolate-doom -gameversion final");
  options.arguments = {"-complevel", "19"};
  CHECK(refused() == Mentions{"none of 0 to 17 and 21"});

  set_line(1, 242);
  options.arguments = {};
  CHECK(choice() == kChocolate);
  CHECK(notes == Mentions{"special 242, which needs dsda-doom"});
  options.engine = "dsda-doom";
  CHECK(choice() == "dsda-doom 9");
  options.arguments = {"-gameversion", "ultimate"};
  CHECK(choice() == "dsda-doom 3");
}

TEST_CASE_FIXTURE(Content, "a network game is refused where it would need dsda-doom") {
  options.arguments = {"-privateserver"};
  CHECK(choice() == "chocolate-doom -privateserver");
  set_line(1, 242);
  CHECK(refused() == Mentions{"special 242, but dsda-doom has no network play"});
}

TEST_CASE_FIXTURE(Content, "extras for other ports keep no WAD from being played") {
  SUBCASE("maps that the game never reaches") {
    for (const char* name : {"TITLEMAP", "MAP99"}) mod.add(name).add("TEXTMAP").add("ENDMAP");
    CHECK(choice() == kChocolate);
  }
  SUBCASE("UMAPINFO in a network game") {
    mod.add("UMAPINFO", "map MAP01 { levelname = \"Yard\" }");
    options.arguments = {"-privateserver"};
    CHECK(choice() == kCrispy + " -privateserver");
  }
}

TEST_CASE_FIXTURE(Content, "formats that no engine of ours plays are refused by name") {
  SUBCASE("UDMF") {
    mod.add("MAP02").add("TEXTMAP", "namespace=\"zdoom\";").add("ZNODES").add("ENDMAP");
    CHECK(refused() == Mentions{"MAP02 is in UDMF format"});
    options.warp = "1";
    CHECK(choice() == kChocolate);
  }
  SUBCASE("Hexen") {
    mod.add("BEHAVIOR");
    options.engine = "dsda-doom";
    CHECK(refused() == Mentions{"MAP01 is in Hexen format"});
  }
  SUBCASE("ID24") {
    SUBCASE("COMPLVL") {
      mod.add("COMPLVL", "id24");
    }
    SUBCASE("GAMECONF") {
      mod.add("GAMECONF", R"({"executable":"id24"})");
    }
    SUBCASE("a patch") {
      mod.add("DEHACKED", kPatchStart + "Thing 2\nID24 Bits = 1\n");
    }
    SUBCASE("a line") {
      set_line(1, 2057);
    }
    CHECK(refused() == Mentions{"ID24"});
  }
  SUBCASE("GZDoom") {
    mod.add("ZSCRIPT", "version \"4.0\"");
    CHECK(refused() == Mentions{"is a mod for GZDoom"});
    mod.add("DEHACKED", kPatchStart);
    CHECK(choice() == kChocolate);
  }
}

TEST_CASE("a GZDoom package is refused by name") {
  const ScratchFolder folder;
  CHECK(refusal([&] { game::Loadout().add(folder.write("brutal.PK3", "PK"), true); }) ==
        Mentions{"brutal.PK3 is a mod for GZDoom"});
}

}  // namespace vecdoom::test

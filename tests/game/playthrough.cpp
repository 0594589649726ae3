#include "game/playthrough.hpp"

#include <algorithm>
#include <numeric>

#include "assets/wad/iwad.hpp"
#include "support/floor_plan.hpp"

namespace vecdoom::test {
namespace {

/// With the key's place on an American keyboard, by the USB numbering.
InputEvent key_event(InputEvent::Kind kind, int32_t key) {
  constexpr std::string_view kKeys = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t ";
  constexpr int kPlaceOfA = 4;
  const auto place = static_cast<int32_t>(kPlaceOfA + kKeys.find(static_cast<char>(key)));
  return {.kind = kind, .code = key, .scancode = place};
}

}  // namespace

game::Options options_for(const std::string& iwad) {
  return {
      .engine = kBothEngines[0], .wads = {wad::find_wad(iwad)}, .timeout = std::chrono::minutes(2)};
}

wad::Resources load_wads(const std::vector<std::filesystem::path>& files) {
  wad::Archive archive;
  for (const auto& file : files) archive.add_file(file);
  return {std::move(archive), [](const std::string&) {}};
}

Playthrough::Playthrough(const game::Options& options, const game::Preferences& preferences,
                         std::vector<game::Option> display_options)
    : resources_(load_wads(options.wads)),
      game_(resources_, options, preferences, std::move(display_options)),
      renderer_(resources_, kDoomSize),
      painter_(resources_, kDoomSize) {}

bool Playthrough::step() {
  tic_ = game_.next();
  return tic_ != nullptr;
}

void Playthrough::run(int tics) {
  for (int i = 0; i < tics; ++i) {
    if (!step()) fail("the game has ended");
  }
}

bool Playthrough::run_until(const std::function<bool(const Scene&)>& condition, int most_tics) {
  for (int i = 0; i < most_tics && step(); ++i) {
    if (condition(scene())) return true;
  }
  return false;
}

void Playthrough::hold(int32_t key) {
  add(key_event(InputEvent::Kind::key_down, key));
}

void Playthrough::release(int32_t key) {
  add(key_event(InputEvent::Kind::key_up, key));
}

void Playthrough::type(std::string_view keys) {
  for (const char key : keys) {
    hold(key);
    if (key >= ' ') add({.kind = InputEvent::Kind::text, .code = key});
    release(key);
    run(2);
  }
}

void Playthrough::hold_key(const std::string& name, bool down) {
  add({.kind = down ? InputEvent::Kind::key_down : InputEvent::Kind::key_up,
       .code = name.size() == 1 ? std::tolower(name[0]) : 0,
       .scancode = game::place_of_key(name)});
}

void Playthrough::press(std::initializer_list<std::string> keys) {
  for (const std::string& key : keys) {
    hold_key(key);
    hold_key(key, false);
    run(2);
  }
}

int Playthrough::differing_pixels() {
  const auto& ours = painter_.paint(renderer_.render(scene()), painter_.fuzz_position()).pixels;
  const auto& theirs = tic_->frame.pixels;
  if (ours == theirs) return 0;
  return std::transform_reduce(ours.begin(), ours.end(), theirs.begin(), 0, std::plus(),
                               std::not_equal_to());
}

WadFile arena(const std::string& map, std::initializer_list<Placed> things,
              const std::string& texture) {
  constexpr int kSwitchToExit = 11, kOnAllSkills = 7;
  FloorPlan plan;
  plan.add({.floor_flat = "FLOOR4_8", .ceiling_flat = "F_SKY1"});
  plan.room({-256, -256}, {256, 256}, {.texture = texture, .special = kSwitchToExit});
  WadFile file = plan.build();
  file.lumps[0].name = map;
  for (const Placed& thing : things) {
    file["THINGS"] += i16s({thing.x, thing.y, thing.degrees, thing.type, kOnAllSkills});
  }
  return file;
}

std::string dehacked(std::string_view body) {
  return fmt::format("Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n\n{}\n",
                     body);
}

std::string still_demo(int map, int players, int watched) {
  constexpr size_t kTics = 20;
  std::string demo = u8s({109, 2, 1, map, 0, 0, 0, 0, watched - 1});
  for (int player = 0; player < 4; ++player) demo += static_cast<char>(player < players);
  return demo + std::string(4 * kTics * players, '\0') + '\x80';
}

bool has_text(const Screen& screen, std::string_view part) {
  return std::ranges::any_of(screen.texts, [&](const ScreenText& line) {
    return line.text.find(part) != std::string::npos;
  });
}

bool has_patch(const Screen& screen, std::string_view name) {
  return std::ranges::count(screen.patches, Name(name), &ScreenPatch::name) != 0;
}

bool has_thing(const Scene& scene, std::string_view sprite) {
  return scene.things && std::ranges::count(*scene.things, Name(sprite), &Thing::sprite) != 0;
}

}  // namespace vecdoom::test

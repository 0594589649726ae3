#pragma once

#include <functional>
#include <string_view>

#include "renderer/painter.hpp"
#include "renderer/renderer.hpp"
#include "sources/game/game.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::test {

inline constexpr std::array kBothEngines{"chocolate-doom", "crispy-doom"};
inline constexpr std::array kAllEngines{"chocolate-doom", "crispy-doom", "dsda-doom"};

/// For an installed Freedoom: "freedoom1.wad" or "freedoom2.wad".
game::Options options_for(const std::string& iwad);

wad::Resources load_wads(const std::vector<std::filesystem::path>& files);

/// A stock engine under a test's control, a tic at a time.
class Playthrough {
 public:
  explicit Playthrough(const game::Options& options, const game::Preferences& preferences = {},
                       std::vector<game::Option> display_options = {});

  /// False once the game has ended.
  bool step();
  void run(int tics);

  /// False if the condition has not held within `most_tics`.
  bool run_until(const std::function<bool(const Scene&)>& condition, int most_tics = 350);

  /// Of a lower-case letter, a digit, '\r', '\t' or key::kEscape.
  void hold(int32_t key);
  void release(int32_t key);
  void type(std::string_view keys);

  /// Presses and releases keys by their names, such as "F1", with two tics for each.
  void press(std::initializer_list<std::string> keys);
  void hold_key(const std::string& name, bool down = true);
  game::Game& game() { return game_; }
  void add(const InputEvent& event) { game_.controls().add(event); }

  const game::Tic& tic() const { return *tic_; }
  const Scene& scene() const { return tic_->scene; }
  const wad::Resources& resources() const { return resources_; }

  /// Between the engine's frame and our raster of the scene. Call it on every tic, or spectres
  /// will shimmer out of step.
  int differing_pixels();

 private:
  wad::Resources resources_;
  game::Game game_;
  const game::Tic* tic_ = nullptr;
  renderer::Renderer renderer_;
  renderer::Painter painter_;
};

struct Placed {
  int x = 0;
  int y = 0;
  int degrees = 0;
  int type = 1;
};

/// One square room around the origin, whose walls end the level when they are used.
WadFile arena(const std::string& map, std::initializer_list<Placed> things = {{}},
              const std::string& texture = "STARTAN3");

std::string dehacked(std::string_view body);

/// Of MAP`map`, as player `watched` recorded it. All the players stand still.
std::string still_demo(int map, int players = 1, int watched = 1);

bool has_text(const Screen& screen, std::string_view part);
bool has_patch(const Screen& screen, std::string_view name);
bool has_thing(const Scene& scene, std::string_view sprite);

}  // namespace vecdoom::test

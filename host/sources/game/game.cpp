#include "sources/game/game.hpp"

#include <algorithm>
#include <cstring>

#include "base/tic.hpp"
#include "sources/game/engine/engine.hpp"
#include "sources/game/launcher/advice.hpp"
#include "sources/game/launcher/engine_choice.hpp"
#include "sources/game/memory/live_settings.hpp"
#include "sources/game/observer.hpp"
#include "sources/game/screen/lobby.hpp"

namespace vecdoom::game {
namespace {

Options with_engine(Options options, const wad::Resources& resources) {
  options = choose_engine(std::move(options), resources);
  const std::string mismatch = iwad_mismatch(resources.archive());
  if (!mismatch.empty() && options.warp.empty()) options.notify(mismatch);
  return options;
}

bool has_menu(const Screen& screen) {
  return std::ranges::any_of(screen.patches, [](const ScreenPatch& patch) {
    return is_of_menu(part_of(patch.name).role);
  });
}

}  // namespace

/// All that needs the engine to have loaded its WADs.
struct Game::Attachment {
  Attachment(const wad::Resources& resources, const Halt& halt)
      : memory(halt.process, {halt.shared_zone, halt.shared_frame}),
        catalog(memory, halt, resources.archive()),
        globals(memory, halt),
        settings(memory, globals, halt),
        observer(resources, memory, catalog, globals) {}

  Memory memory;
  Catalog catalog;
  Globals globals;
  LiveSettings settings;
  Observer observer;
};

Game::Game(const wad::Resources& resources, Options options, Preferences preferences,
           std::vector<Option> display_options)
    : resources_(resources),
      options_(with_engine(std::move(options), resources)),
      controls_(options_, std::move(preferences), std::move(display_options)),
      engine_(std::make_unique<Engine>(options_, resources.archive())) {}

Game::~Game() = default;

const Tic* Game::next(const std::stop_token& stop) try {
  do {
    if (halt_) engine_->resume(answer(*halt_));
    halt_ = engine_->await_halt(stop);
    if (!halt_) return nullptr;
    chose_options_ |= halt_->chose_options;
    if (halt_->save_result != Halt::kNoSave) {
      save_error_ = halt_->save_result;
      save_error_tics_ = 0;
    }
  } while (!halt_->ends_tic);
  observe(*halt_);
  return &tic_;
} catch (const UnknownEngine& error) {
  // An engine that is killed while it is being read looks like an unknown one.
  engine_->require_healthy(std::chrono::milliseconds(200));
  engine_->refuse(error.what());
}

void Game::finish() {
  engine_->finish();
}

Resume Game::answer(const Halt& halt) {
  if (!halt.reads_input) return {};
  if (!attachment_) return controls_.take({.in_lobby = true}).input;
  Wishes wishes = controls_.take({.in_level = halt.holds_mouse,
                                  .shows_menu = shows_menu_,
                                  .takes_text = halt.takes_text,
                                  .chose_options = std::exchange(chose_options_, false)});
  LiveSettings& settings = attachment_->settings;
  settings.set_running(wishes.runs);
  wishes.input.call = settings.volume_call(wishes.effects_volume, wishes.music_volume);
  return wishes.input;
}

void Game::observe(const Halt& halt) {
  const int32_t number = tic_.scene.tic + 1;
  Scene before = std::move(tic_.scene);
  if (keeps_own_time() && halt.pixels == 0) {
    const size_t size = halt.text_screen != 0 ? 2 * kTextScreenSize.area() : 0;
    const Record cells = Memory(halt.process).probe(halt.text_screen, size);
    tic_.scene = {.overlay = {.screen = read_lobby(cells.bytes())}};
  } else {
    if (!attachment_) attachment_ = std::make_unique<Attachment>(resources_, halt);
    tic_.scene = attachment_->observer.observe(halt, tic_.frame, controls_.has_sent_keys());
    tic_.screen_time = attachment_->observer.screen_time();
  }
  tic_.scene.tic = number;
  engine_->read_sound(tic_.sound);
  if (number == 1 && options_.attended) tic_.sound.clear();  // it is of the start-up
  tic_.sound_rate = halt.sound_rate;
  tic_.holds_mouse = halt.holds_mouse;
  shows_menu_ = has_menu(tic_.scene.overlay.screen);
  controls_.complete(tic_.scene);
  report_lost_save();
  before.tic = number;
  tic_.repeats = tic_.scene == before ? tic_.repeats + 1 : 0;
}

// It outlasts the engine's own message, which says that all went well.
void Game::report_lost_save() {
  constexpr int kShownFor = 6 * kTicsPerSecond;
  if (save_error_ == 0) return;
  const std::string news =
      fmt::format("Not saved: {}. The old game is kept.", std::strerror(save_error_));
  if (save_error_tics_ == 0) options_.notify(news);
  if (tic_.scene.overlay.hud) tic_.scene.overlay.hud->message = news;
  if (++save_error_tics_ == kShownFor) save_error_ = 0;
}

}  // namespace vecdoom::game

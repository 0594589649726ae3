#include "assets/art/library.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <boost/scope_exit.hpp>

#include "assets/art/catalogue.hpp"
#include "assets/art/tracer/trace.hpp"
#include "base/thread_name.hpp"

namespace vecdoom::art {

Library::Library(const wad::Resources& resources, const LibraryOptions& options)
    : resources_(resources),
      is_in_background_(options.background),
      overrides_(resources, options.overrides),
      cache_(options.cache) {
  if (!options.background && !options.traces_ahead) return;
  for (unsigned i = 0; i < std::max(std::thread::hardware_concurrency(), 1U); ++i) {
    workers_.emplace_back([this, leads = is_in_background_ && i == 0](const std::stop_token& stop) {
      name_this_thread("tracer");
      // Only a game's first worker competes with its frames. Linux keeps a priority for each
      // thread.
      if (!leads) setpriority(PRIO_PROCESS, 0, 10);
      work(stop, leads);
    });
  }
}

const LineArt* Library::find(Use use, Name name) {
  std::unique_lock lock(mutex_);
  const Slot& slot = slot_of({use, name});
  if (!is_in_background_) {
    piece_drawn_.wait(lock, [&] { return !slot.is_being_drawn; });
    complete({use, name}, lock);
  } else if (slot.state == State::unknown) {
    start({use, name}, lock);
  }
  return slot.line_art;
}

void Library::prepare(const wad::Map& map) {
  if (!workers_.empty()) prepare(pieces_for(resources_, map));
}

void Library::prepare(std::span<const Piece> pieces) {
  const std::lock_guard lock(mutex_);
  std::erase_if(queue_, [&](Piece piece) { return slot_of(piece).state != State::urgent; });
  queue_.insert(queue_.end(), pieces.begin(), pieces.end());
  queue_filled_.notify_all();
}

Library::Slot& Library::slot_of(Piece piece) {
  return slots_[static_cast<size_t>(piece.use)][piece.name];
}

void Library::fill(Slot& slot, std::optional<LineArt> line_art) {
  if (!line_art) return;
  if (slot.line_art != nullptr) ++revision_;
  slot.line_art = &versions_.emplace_back(std::move(*line_art));
}

/// Fills the slot with whatever can be had at once, and leaves the rest to the worker.
void Library::start(Piece piece, std::unique_lock<std::mutex>& lock) {
  lock.unlock();
  std::optional<LineArt> line_art =
      traced_piece(resources_, piece, cache_, IfUncached::give_nothing);
  const bool is_final = line_art && !overrides_.has(piece);
  if (!line_art) {
    if (const auto image = image_of(resources_, piece))
      line_art = trace_draft(piece.use, *image, resources_.palette());
  }
  lock.lock();
  Slot& slot = slot_of(piece);
  if (slot.state != State::unknown) return;  // another thread was quicker
  fill(slot, std::move(line_art));
  slot.state = is_final ? State::ready : State::urgent;
  if (is_final) return;
  queue_.push_front(piece);
  // A monster that is seen will soon show its other frames and sides.
  const auto is_urgent = [&](Piece queued) { return slot_of(queued).state == State::urgent; };
  std::stable_partition(std::ranges::find_if_not(queue_, is_urgent), queue_.end(),
                        [&](Piece queued) {
                          return queued.use == Use::sprite && piece.use == Use::sprite &&
                                 queued.name.view().substr(0, 4) == piece.name.view().substr(0, 4);
                        });
  queue_filled_.notify_one();
}

void Library::complete(Piece piece, std::unique_lock<std::mutex>& lock) {
  Slot& slot = slot_of(piece);
  if (slot.state == State::ready || slot.is_being_drawn) return;
  slot.is_being_drawn = true;
  BOOST_SCOPE_EXIT_ALL(&) {
    if (!lock.owns_lock()) lock.lock();
    slot.is_being_drawn = false;
    piece_drawn_.notify_all();
  };
  std::optional<LineArt> line_art;
  do {
    slot.was_edited = false;
    lock.unlock();
    line_art = overrides_.draw(piece);
    if (!line_art) line_art = traced_piece(resources_, piece, cache_);
    lock.lock();
  } while (slot.was_edited);
  if (slot.state == State::ready) return;  // start() was quicker
  slot.state = State::ready;
  fill(slot, std::move(line_art));
}

void Library::follow_overrides(std::unique_lock<std::mutex>& lock) {
  lock.unlock();
  const std::set<std::filesystem::path> changed = overrides_.reload();
  lock.lock();
  if (changed.empty()) return;
  ++revision_;  // is_overridden() may have changed for a piece that nobody has asked for
  for (size_t use = 0; use < kUseCount; ++use) {
    for (auto& [name, slot] : slots_[use]) {
      const Piece piece{static_cast<Use>(use), name};
      if (!changed.contains(file_for(piece))) continue;
      slot.state = slot.line_art != nullptr ? State::urgent : State::unknown;
      slot.was_edited = true;
      queue_.push_front(piece);
    }
  }
}

void Library::work(const std::stop_token& stop, bool follows_overrides) {
  // Looking costs little, and unlike inotify it works on shared folders and with every editor.
  constexpr std::chrono::milliseconds kBetweenLooks(250);
  auto next_look = std::chrono::steady_clock::now() + kBetweenLooks;
  std::unique_lock lock(mutex_);
  while (!stop.stop_requested()) {
    if (std::chrono::steady_clock::now() >= next_look) {
      if (follows_overrides) follow_overrides(lock);
      next_look = std::chrono::steady_clock::now() + kBetweenLooks;
    }
    if (!queue_filled_.wait_until(lock, stop, next_look, [&] { return !queue_.empty(); })) continue;
    const Piece piece = queue_.front();
    queue_.pop_front();
    complete(piece, lock);
  }
}

}  // namespace vecdoom::art

#include "assets/art/library.hpp"

#include <algorithm>

#include "assets/art/catalogue.hpp"
#include "assets/art/tracer/trace.hpp"
#include "base/thread_name.hpp"

namespace vecdoom::art {

Library::Library(const wad::Resources& resources, const LibraryOptions& options)
    : resources_(resources), overrides_(resources, options.overrides), cache_(options.cache) {
  if (options.background)
    worker_ = std::jthread([this](const std::stop_token& stop) {
      name_this_thread("tracer");
      work(stop);
    });
}

const LineArt* Library::find(Use use, Name name) {
  std::unique_lock lock(mutex_);
  const Slot& slot = slot_of({use, name});
  if (!worker_.joinable()) {
    complete({use, name}, lock);
  } else if (slot.state == State::unknown) {
    start({use, name}, lock);
  }
  return slot.line_art;
}

void Library::prepare(const wad::Map& map) {
  if (!worker_.joinable()) return;
  const std::vector<Piece> pieces = pieces_for(resources_, map);
  const std::lock_guard lock(mutex_);
  std::erase_if(queue_, [&](Piece piece) { return slot_of(piece).state != State::urgent; });
  queue_.insert(queue_.end(), pieces.begin(), pieces.end());
  queue_filled_.notify_one();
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
  if (slot.state == State::ready) return;
  lock.unlock();
  std::optional<LineArt> line_art = overrides_.draw(piece);
  if (!line_art) line_art = traced_piece(resources_, piece, cache_);
  lock.lock();
  if (slot.state == State::ready) return;  // another thread was quicker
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
      queue_.push_front(piece);
    }
  }
}

void Library::work(const std::stop_token& stop) {
  // Looking costs little, and unlike inotify it works on shared folders and with every editor.
  constexpr std::chrono::milliseconds kBetweenLooks(250);
  auto next_look = std::chrono::steady_clock::now() + kBetweenLooks;
  std::unique_lock lock(mutex_);
  while (!stop.stop_requested()) {
    if (std::chrono::steady_clock::now() >= next_look) {
      follow_overrides(lock);
      next_look = std::chrono::steady_clock::now() + kBetweenLooks;
    }
    if (!queue_filled_.wait_until(lock, stop, next_look, [&] { return !queue_.empty(); })) continue;
    const Piece piece = queue_.front();
    queue_.pop_front();
    complete(piece, lock);
  }
}

}  // namespace vecdoom::art

#include "assets/art/library.hpp"

#include "assets/art/catalogue.hpp"

namespace vecdoom::art {

Library::Library(const wad::Resources& resources, const LibraryOptions& options)
    : resources_(resources), overrides_(resources, options.overrides), cache_(options.cache) {
  if (options.background)
    worker_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

const LineArt* Library::find(Use use, Name name) {
  std::unique_lock lock(mutex_);
  Slot& wanted = entry({use, name});
  if (wanted.state != State::ready && !worker_.joinable()) {
    complete({use, name}, lock);
  } else if (wanted.state < State::urgent) {
    wanted.state = State::urgent;
    queue_.push_front({use, name});
    queue_filled_.notify_one();
  }
  return wanted.line_art.get();
}

void Library::prepare(const wad::Map& map) {
  if (!worker_.joinable()) return;
  const std::vector<Piece> pieces = pieces_for(resources_, map);
  const std::lock_guard lock(mutex_);
  std::erase_if(queue_, [&](Piece piece) { return entry(piece).state != State::urgent; });
  queue_.insert(queue_.end(), pieces.begin(), pieces.end());
  queue_filled_.notify_one();
}

Library::Slot& Library::entry(Piece piece) {
  return entries_[static_cast<size_t>(piece.use)][piece.name];
}

void Library::complete(Piece piece, std::unique_lock<std::mutex>& lock) {
  Slot& pending = entry(piece);
  if (pending.state == State::ready) return;
  lock.unlock();
  std::optional<LineArt> line_art = overrides_.draw(piece);
  if (!line_art) line_art = trace_piece(resources_, piece, cache_);
  lock.lock();
  if (pending.state == State::ready) return;  // another thread was quicker
  pending.state = State::ready;
  if (line_art) pending.line_art = std::make_unique<LineArt>(std::move(*line_art));
}

void Library::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (queue_filled_.wait(lock, stop, [&] { return !queue_.empty(); }) &&
         !stop.stop_requested()) {
    const Piece piece = queue_.front();
    queue_.pop_front();
    complete(piece, lock);
  }
}

}  // namespace vecdoom::art

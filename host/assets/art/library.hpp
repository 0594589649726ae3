#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <span>
#include <thread>
#include <unordered_map>

#include "assets/art/cache.hpp"
#include "assets/art/overrides/overrides.hpp"
#include "assets/art/source.hpp"
#include "assets/wad/map.hpp"
#include "assets/wad/resources.hpp"

namespace vecdoom::art {

struct LibraryOptions {
  /// A folder of SVG files that replace traced art; empty for none.
  std::filesystem::path overrides;
  /// Trace on other threads, so that find() never waits, and follow changes to the overrides.
  bool background = false;
  /// Where to keep traced art from one run to the next; empty for nowhere.
  std::filesystem::path cache;
  /// Use idle cores for what prepare() names, even if find() does wait.
  bool traces_ahead = false;
};

/// A game's art as lines, each piece traced once. Threads may share it.
class Library : public Source {
 public:
  /// Reads the overrides: throws an Error for a file that is no SVG, and warns through
  /// `resources` of whatever else cannot be used. `resources` must outlive the library.
  explicit Library(const wad::Resources& resources, const LibraryOptions& options = {});

  /// In the background, returns a draft until the piece is ready, and has it traced next.
  const LineArt* find(Use use, Name name) override;
  uint64_t revision() const override { return revision_; }
  bool is_overridden(Piece piece) const override { return overrides_.has(piece); }

  /// Queues pieces for the workers, if there are any: all that a level may show, or those given.
  void prepare(const wad::Map& map);
  void prepare(std::span<const Piece> pieces);

 private:
  enum class State : uint8_t { unknown, urgent, ready };

  struct Slot {
    State state = State::unknown;
    bool is_being_drawn = false;
    bool was_edited = false;  // since that began
    const LineArt* line_art = nullptr;
  };

  Slot& slot_of(Piece piece);
  void fill(Slot& slot, std::optional<LineArt> line_art);
  void start(Piece piece, std::unique_lock<std::mutex>& lock);
  void follow_overrides(std::unique_lock<std::mutex>& lock);
  void complete(Piece piece, std::unique_lock<std::mutex>& lock);
  void work(const std::stop_token& stop, bool follows_overrides);

  const wad::Resources& resources_;
  const bool is_in_background_;
  Overrides overrides_;
  const Cache cache_;
  std::mutex mutex_;
  std::array<std::unordered_map<Name, Slot>, kUseCount> slots_;
  std::deque<LineArt> versions_;  // all that were ever made, since a frame may still use an old one
  std::atomic<uint64_t> revision_ = 0;
  std::deque<Piece> queue_;
  std::condition_variable_any queue_filled_;
  std::condition_variable piece_drawn_;
  std::vector<std::jthread> workers_;  // last, so that they stop before the rest goes
};

}  // namespace vecdoom::art

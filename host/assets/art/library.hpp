#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <memory>
#include <mutex>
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
  /// Trace on a worker thread, so that find() never waits.
  bool background = false;
  /// Where to keep traced art from one run to the next; empty for nowhere.
  std::filesystem::path cache;
};

/// A game's art as drawings, each traced once. Threads may share it.
class Library : public Source {
 public:
  /// Reads the overrides: throws an Error for a file that is no SVG, and warns through
  /// `resources` of whatever else cannot be used. `resources` must outlive the library.
  explicit Library(const wad::Resources& resources, const LibraryOptions& options = {});

  /// In the background, returns null until the drawing is ready, and has it traced next.
  const LineArt* find(Use use, Name name) override;

  /// In the background, queues all that a level may show. Otherwise there is nothing to do.
  void prepare(const wad::Map& map);

  bool in_background() const { return worker_.joinable(); }

 private:
  enum class State : uint8_t { unknown, urgent, ready };

  struct Slot {
    State state = State::unknown;
    std::unique_ptr<const LineArt> line_art;
  };

  Slot& entry(Piece piece);
  void complete(Piece piece, std::unique_lock<std::mutex>& lock);
  void work(const std::stop_token& stop);

  const wad::Resources& resources_;
  const Overrides overrides_;
  const Cache cache_;
  std::mutex mutex_;
  std::array<std::unordered_map<Name, Slot>, kUseCount> entries_;
  std::deque<Piece> queue_;
  std::condition_variable_any queue_filled_;
  std::jthread worker_;  // last, so that it stops before the rest goes
};

}  // namespace vecdoom::art

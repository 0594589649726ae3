#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "protocol/codec.hpp"

namespace vecdoom::protocol {

// Files of Scenes (traces), Visibility or VectorLists. A name that ends in .jsonl is JSON Lines;
// any other is binary: a Zstandard stream of messages. Both stream, whatever their length.

class MessageSource;
class MessageSink;

template <typename Value>
class Reader {
 public:
  /// `warn` hears of a file that was cut short, which is read to its last whole frame.
  Reader(const std::filesystem::path& path, WarningSink warn);
  ~Reader();
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  /// The next frame, or nothing at the end. Throws an Error that names file, place and field; a
  /// file with no frame at all is an error too.
  std::optional<Value> next();

  /// The place of the latest frame: "walk.jsonl: line 12" or "walk.trace: frame 11".
  std::string where() const;

  /// Runs `action`, and adds the latest frame's place to an Error that it throws.
  template <typename Action>
  auto with_location(Action action) const {
    try {
      return action();
    } catch (const Error& error) {
      fail("{}: {}", where(), error.what());
    }
  }

  /// Calls `use` with each frame that is left, as with_location() would.
  template <typename Use>
  void for_each(Use use) {
    while (const std::optional<Value> value = next()) with_location([&] { use(*value); });
  }

  const std::filesystem::path& path() const { return path_; }

  /// How much of the file has been read, from 0 to 1. A pipe stays at 0.
  double progress() const;

 private:
  std::filesystem::path path_;
  std::unique_ptr<MessageSource> source_;
  bool started_ = false;
};

enum class Saving {
  when_finished,  // the file appears whole or not at all
  each_frame,     // it grows under its name from the first frame on; see OutputFile::publish()
};

template <typename Value>
class Writer {
 public:
  explicit Writer(const std::filesystem::path& path, Saving saving = Saving::when_finished);
  ~Writer();
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  void write(const Value& value);

  /// Call it once, after the last frame.
  void finish();

  /// In place of finish(), for a run that was cut short: keeps the frames so far, if there are any,
  /// and replaces no earlier file. See OutputFile::commit_partial().
  void finish_early();

 private:
  std::unique_ptr<MessageSink> sink_;
};

}  // namespace vecdoom::protocol

#pragma once

// The two ways that a file holds messages. Private to this folder.

#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "protocol/files.hpp"
#include "protocol/message.hpp"

namespace vecdoom::protocol {

class MessageSource {
 public:
  explicit MessageSource(const std::filesystem::path& path) : file_(open_for_reading(path)) {}
  virtual ~MessageSource() = default;

  /// The errors that it throws do not name the place.
  virtual std::optional<std::string> next() = 0;

  /// "line 12" or "frame 11".
  virtual std::string place() const = 0;

  std::streamoff position() { return file_.rdbuf()->pubseekoff(0, std::ios::cur); }

 protected:
  std::ifstream file_;
};

class MessageSink {
 public:
  MessageSink(const std::filesystem::path& path, Saving saving) : file_(path), saving_(saving) {}
  virtual ~MessageSink() = default;

  void write(std::string_view message) {
    file_.write(contain(message));
    has_unfinished_frames_ = true;
    if (saving_ == Saving::each_frame) file_.publish();
  }

  void finish() {
    if (saving_ == Saving::each_frame && !has_unfinished_frames_)
      return;  // a stub would cost an earlier file
    has_unfinished_frames_ = false;
    file_.write(ending());
    file_.commit();
  }

  void finish_early() {
    if (!std::exchange(has_unfinished_frames_, false)) return;
    file_.write(ending());
    file_.commit_partial();
  }

 private:
  virtual std::string contain(std::string_view message) = 0;
  virtual std::string ending() = 0;

  OutputFile file_;
  Saving saving_;
  bool has_unfinished_frames_ = false;
};

std::unique_ptr<MessageSource> read_json_lines(const std::filesystem::path& path,
                                               std::optional<MessageType> type, WarningSink warn);
std::unique_ptr<MessageSink> write_json_lines(const std::filesystem::path& path, Saving saving);

std::unique_ptr<MessageSource> read_compressed(const std::filesystem::path& path, WarningSink warn);
std::unique_ptr<MessageSink> write_compressed(const std::filesystem::path& path, Saving saving);

}  // namespace vecdoom::protocol

#pragma once

#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "outputs/output.hpp"

namespace vecdoom::beam {

/// A recording in one file, whose headers hold totals that are known only at the end.
class FileRecording : public Recording {
 public:
  void finish() final {
    write_totals();
    is_closed_ = true;
    file_.commit();
  }

  void finish_early() final {
    if (std::exchange(is_closed_, true) || is_empty()) return;
    try {
      write_totals();
    } catch (const Error&) {
      // A full disk may be what ended the run. Players read the frames without the totals too.
    }
    file_.commit_partial();
  }

 protected:
  explicit FileRecording(const std::filesystem::path& path) : path_(path), file_(path) {}

  virtual bool is_empty() const = 0;
  virtual void write_totals() = 0;

  /// For records whose fields have a fixed byte order and no padding.
  template <typename Record>
  static std::string_view bytes_of(std::span<Record> records) {
    static_assert(alignof(Record) == 1);
    return {reinterpret_cast<const char*>(records.data()), records.size_bytes()};
  }

  const std::filesystem::path path_;
  OutputFile file_;

 private:
  bool is_closed_ = false;
};

}  // namespace vecdoom::beam

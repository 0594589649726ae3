#pragma once

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vecdoom {

/// Opens a file to read its bytes; throws an Error that says why it cannot be.
std::ifstream open_for_reading(const std::filesystem::path& path);

std::string read_file(const std::filesystem::path& path);

enum class Durability {
  synced,    // on the disk before it gets its name, so a power cut leaves the old file or the new
  unsynced,  // for caches and temporary files, which can be made again
};

/// The one way that results are written. Bytes go to a new draft beside the file, which is synced
/// and then renamed, so an earlier file of that name is only ever replaced by a whole one. The new
/// file gets the earlier one's mode; a write-protected one is refused. Missing folders are made and
/// symbolic links are followed. A pipe or a device, such as /dev/stdout, is written directly.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path, Durability durability = Durability::synced);

  /// Removes the draft, unless it has been committed or published.
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);

  /// Replaces bytes that were written before, such as a header's count. A pipe keeps the old ones.
  void overwrite(size_t offset, std::string_view bytes);

  /// For another program to write to, in place of write(). The file exists and is empty, and its
  /// extension says nothing of its format.
  const std::filesystem::path& draft_path() const { return draft_.empty() ? path_ : draft_; }

  /// For a file that grows while others read it: shows all that is written so far under the file's
  /// name, where it outlives a crash. An earlier file is kept as NAME.earlier.EXT, with a warning.
  void publish();

  /// Ends a finished result: it gets the file's name, in place of any earlier file.
  void commit();

  /// Ends the result of a run that was cut short. It gets the file's name if that is free, and
  /// otherwise NAME.part.EXT, with a warning. Returns the name that it has got.
  std::filesystem::path commit_partial();

 private:
  void open_directly();
  void open_draft();
  void close();
  void name_draft(const std::filesystem::path& name);
  void check(bool succeeded) const;

  std::filesystem::path path_;   // as the user gave it
  std::filesystem::path place_;  // past any links; empty when writing directly
  std::filesystem::path draft_;  // empty when writing directly, and once the draft is renamed
  Durability durability_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_{nullptr, std::fclose};
  off_t start_ = 0;  // above 0 where standard output adds to a file, and below 0 in a pipe
};

void write_file(const std::filesystem::path& path, std::string_view bytes,
                Durability durability = Durability::synced);

/// Stands for all the numbered files of one extension in `folder`, among the outputs of
/// require_apart(). It is empty if `folder` is.
std::filesystem::path numbered_pattern(const std::filesystem::path& folder,
                                       std::string_view extension);

/// Throws an Error if an output is also an input or another output. Empty paths are skipped.
void require_apart(std::vector<std::filesystem::path> inputs,
                   const std::vector<std::filesystem::path>& outputs);

/// Throws an Error if anything that was printed has not arrived.
void flush_standard_output();

/// `folder`/000042`extension`. To write such files, see NumberedFiles.
std::filesystem::path numbered_file(const std::filesystem::path& folder, size_t number,
                                    std::string_view extension);

/// The number in a name that numbered_file() could have given, or nothing.
std::optional<size_t> number_of_file(const std::filesystem::path& file, std::string_view extension);

}  // namespace vecdoom

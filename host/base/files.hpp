#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace vecdoom {

/// Opens a file to read its bytes; throws an Error that says why it cannot be.
std::ifstream open_for_reading(const std::filesystem::path& path);

std::string read_file(const std::filesystem::path& path);

/// An output that appears under its name whole or not at all. Missing folders are made. A path
/// that names a pipe or a device, such as /dev/stdout, is written directly.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);

  /// Replaces bytes that were written before, such as a header's count. A pipe keeps the old ones.
  void overwrite(size_t offset, std::string_view bytes);

  /// Shows all that is written so far under the file's name, where it outlives a crash.
  void publish();

  /// Gives the file its name. Without this call, an earlier file of that name stays as it was.
  void commit();

 private:
  void check() const;

  std::filesystem::path path_;
  std::filesystem::path place_;  // this and the draft are empty when writing directly
  std::filesystem::path draft_;
  std::ofstream stream_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws an Error if an output is also an input or another output. Empty paths are skipped.
void require_apart(std::vector<std::filesystem::path> inputs,
                   const std::vector<std::filesystem::path>& outputs);

/// Throws an Error if anything that was printed has not arrived.
void flush_standard_output();

/// `folder`/000042`extension`.
std::filesystem::path numbered_file(const std::filesystem::path& folder, size_t number,
                                    std::string_view extension);

}  // namespace vecdoom

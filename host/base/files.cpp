#include "base/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <iostream>
#include <sstream>

#include "base/error.hpp"

namespace vecdoom {

namespace fs = std::filesystem;

namespace {

/// Where an ordinary file is or will be, past any symbolic links. Empty for a pipe or a device,
/// and for a name of an open descriptor, whose owner would not see a file put in its place.
fs::path place_of(const fs::path& path) {
  const std::string& name = path.native();
  if (name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/")) {
    return {};
  }
  std::error_code ignored;
  if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) return {};
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

}  // namespace

std::ifstream open_for_reading(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) fail("{}: is a folder, not a file", path.string());
  std::ifstream stream(path, std::ios::binary);
  if (!stream) fail("{}: cannot be read: {}", path.string(), std::strerror(errno));
  return stream;
}

std::string read_file(const fs::path& path) {
  std::ostringstream content;
  content << open_for_reading(path).rdbuf();
  return std::move(content).str();
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), place_(place_of(path_)) {
  std::error_code error;
  if (!place_.empty()) fs::create_directories(place_.parent_path(), error);
  if (error) fail("{}: its folder cannot be made: {}", path_.string(), error.message());
  if (!place_.empty()) draft_ = fmt::format("{}.{}.part", place_.string(), gettid());
  stream_.open(draft_.empty() ? path_ : draft_, std::ios::binary);
  check();
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  check();
}

void OutputFile::overwrite(size_t offset, std::string_view bytes) {
  const std::streampos end = stream_.tellp();
  if (end < 0) return;
  stream_.seekp(static_cast<std::streamoff>(offset));
  write(bytes);
  stream_.seekp(end);
}

void OutputFile::publish() {
  stream_.flush();
  check();
  if (!draft_.empty()) fs::rename(std::exchange(draft_, {}), place_);
}

void OutputFile::commit() {
  stream_.close();
  check();
  if (!draft_.empty()) fs::rename(draft_, place_);
}

void OutputFile::check() const {
  if (!stream_) fail("{}: cannot be written: {}", path_.string(), std::strerror(errno));
}

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void require_apart(std::vector<fs::path> inputs, const std::vector<fs::path>& outputs) {
  for (const fs::path& output : outputs) {
    const fs::path place = place_of(output);
    if (place.empty()) continue;
    if (std::ranges::count(inputs, place, place_of) != 0) {
      fail("{}: this would overwrite another of the command's files", output.string());
    }
    inputs.push_back(output);
  }
}

void flush_standard_output() {
  std::cout.flush();
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0 && std::cout) return;
  fail("standard output cannot be written: {}", std::strerror(errno));
}

fs::path numbered_file(const fs::path& folder, size_t number, std::string_view extension) {
  return folder / fmt::format("{:06}{}", number, extension);
}

}  // namespace vecdoom

#include "base/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <sstream>

#include "base/error.hpp"

namespace vecdoom {

namespace fs = std::filesystem;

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

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code ignored;  // opening the stream reports the cause
  fs::create_directories(path_.parent_path(), ignored);
  const fs::file_status status = fs::symlink_status(path_, ignored);
  if (!fs::exists(status) || fs::is_regular_file(status)) {
    draft_ = fmt::format("{}.{}.part", path_.string(), gettid());
  }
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

void OutputFile::publish() {
  stream_.flush();
  check();
  if (!draft_.empty()) fs::rename(std::exchange(draft_, {}), path_);
}

void OutputFile::commit() {
  stream_.close();
  check();
  if (!draft_.empty()) fs::rename(draft_, path_);
}

void OutputFile::check() const {
  if (!stream_) fail("{}: cannot be written: {}", path_.string(), std::strerror(errno));
}

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

fs::path numbered_file(const fs::path& folder, size_t number, std::string_view extension) {
  return folder / fmt::format("{:06}{}", number, extension);
}

}  // namespace vecdoom

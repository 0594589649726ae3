#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace vecdoom {

/// Owns a file descriptor.
class Descriptor {
 public:
  /// Takes a system call's result, and throws an Error that names `purpose` if it failed.
  Descriptor(int number, const std::string& purpose);
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }

 private:
  int number_;
};

/// The first of that name on the PATH, or else in `more_folders`; empty if there is none.
std::filesystem::path find_program(const std::string& name, std::string_view more_folders = "");

bool is_program(const std::filesystem::path& path);

struct Command {
  std::vector<std::string> words;                  // the program's path, then its arguments
  std::map<std::string, std::string> environment;  // over our own
  std::map<int, int> descriptors;                  // ours, by the number that the child sees
};

/// A child process. It dies, with all that it started, when this object or its thread does.
class Process {
 public:
  explicit Process(const Command& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Its exit status, or minus the signal that ended it; nothing if it outlasts `timeout`.
  std::optional<int> wait(std::chrono::milliseconds timeout) const;

  bool is_suspended() const;

  /// The last lines on its standard error.
  std::string last_words() const;

 private:
  Descriptor output_;
  int id_ = 0;
};

}  // namespace vecdoom

#include "base/process.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>
#include <thread>

#include "base/error.hpp"

namespace vecdoom {
namespace {

constexpr int kCannotRun = 127;

std::vector<std::string> environment_with(const std::map<std::string, std::string>& changes) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!changes.contains({*entry, std::strcspn(*entry, "=")})) entries.emplace_back(*entry);
  }
  for (const auto& [name, value] : changes) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

std::vector<char*> null_ended(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Runs between fork and exec, where nothing may be allocated.
[[noreturn]] void become(char** words, char** environment, std::map<int, int>& descriptors) {
  setpgid(0, 0);  // so that Ctrl-C reaches only us, and one signal reaches all of its children
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  // Move ours out of the way first: one may stand where another is to go.
  const int first_unused = descriptors.rbegin()->first + 1;
  for (auto& [theirs, ours] : descriptors) ours = fcntl(ours, F_DUPFD, first_unused);
  for (const auto& [theirs, ours] : descriptors) dup2(ours, theirs);
  closefrom(first_unused);

  execve(words[0], words, environment);
  _exit(kCannotRun);
}

}  // namespace

bool is_program(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

std::filesystem::path find_program(const std::string& name, std::string_view more_folders) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(fmt::format("{}:{}", path != nullptr ? path : "", more_folders));
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::filesystem::path file = std::filesystem::path(folder) / name;
    if (!folder.empty() && is_program(file)) return file;
  }
  return {};
}

Descriptor::Descriptor(int number, const std::string& purpose) : number_(number) {
  if (number < 0) fail("cannot open {}: {}", purpose, std::strerror(errno));
}

Descriptor::~Descriptor() {
  close(number_);
}

Process::Process(const Command& command) : output_(memfd_create("output", MFD_CLOEXEC), "a log") {
  const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC), "/dev/null");
  std::map<int, int> descriptors = command.descriptors;
  descriptors.try_emplace(STDIN_FILENO, nothing.number());
  descriptors[STDOUT_FILENO] = nothing.number();
  descriptors[STDERR_FILENO] = output_.number();
  std::vector<std::string> words = command.words;
  std::vector<std::string> environment = environment_with(command.environment);
  std::vector<char*> word_pointers = null_ended(words);
  std::vector<char*> environment_pointers = null_ended(environment);

  id_ = fork();
  if (id_ < 0) fail("cannot start {}: {}", words[0], std::strerror(errno));
  if (id_ == 0) become(word_pointers.data(), environment_pointers.data(), descriptors);
  setpgid(id_, id_);  // in case we come to kill it before it has got so far
}

Process::~Process() {
  kill(-id_, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
}

std::optional<int> Process::wait(std::chrono::milliseconds timeout) const {
  constexpr std::chrono::milliseconds kSlice{5};
  for (;; timeout -= kSlice) {
    // It is not reaped yet, so that its number stays ours to signal.
    siginfo_t end{};
    waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid != 0) return end.si_code == CLD_EXITED ? end.si_status : -end.si_status;
    if (timeout.count() <= 0) return std::nullopt;
    std::this_thread::sleep_for(kSlice);
  }
}

bool Process::is_suspended() const {
  siginfo_t state{};
  waitid(P_PID, id_, &state, WSTOPPED | WNOHANG | WNOWAIT);
  return state.si_pid != 0;
}

std::string Process::last_words() const {
  constexpr off_t kMostBytes = 2048;
  constexpr size_t kMostLines = 6;
  std::string tail(kMostBytes, '\0');
  const off_t start = std::max<off_t>(lseek(output_.number(), 0, SEEK_END) - kMostBytes, 0);
  tail.resize(std::max<ssize_t>(pread(output_.number(), tail.data(), tail.size(), start), 0));
  std::erase_if(tail, [](unsigned char letter) { return letter < ' ' && letter != '\n'; });

  std::vector<std::string> lines;
  std::istringstream stream(tail);
  for (std::string line; std::getline(stream >> std::ws, line);) lines.push_back(line);
  std::string words;
  for (size_t i = lines.size() - std::min(lines.size(), kMostLines); i < lines.size(); ++i) {
    words += "\n  " + lines[i];
  }
  return words;
}

}  // namespace vecdoom

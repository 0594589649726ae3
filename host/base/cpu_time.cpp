#include "base/cpu_time.hpp"

#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>

namespace vecdoom {
namespace {

std::chrono::nanoseconds read_clock(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

CpuTimes cpu_times_by_thread() {
  CpuTimes times;
  std::chrono::nanoseconds rest = read_clock(CLOCK_PROCESS_CPUTIME_ID);
  std::error_code no_proc;
  for (const auto& task : std::filesystem::directory_iterator("/proc/self/task", no_proc)) {
    std::string name;
    int64_t nanoseconds = 0;
    std::getline(std::ifstream(task.path() / "comm"), name);
    if (!(std::ifstream(task.path() / "schedstat") >> nanoseconds)) continue;  // it has just ended
    if (task.path().filename() == std::to_string(getpid())) name = "main";
    name.erase(name.find_last_not_of("-0123456789") + 1);  // a library's pool counts as one
    times[name] += std::chrono::nanoseconds(nanoseconds);
    rest -= std::chrono::nanoseconds(nanoseconds);
  }
  times["other"] += std::max(rest, {});
  return times;
}

std::chrono::nanoseconds cpu_time_of_this_thread() {
  return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

}  // namespace vecdoom

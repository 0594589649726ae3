#pragma once

#include <chrono>
#include <map>
#include <string>

namespace vecdoom {

/// Time on a core since the start, by what it went to.
using CpuTimes = std::map<std::string, std::chrono::nanoseconds>;

/// By the names that name_this_thread() gave. Threads that have ended are under "other".
CpuTimes cpu_times_by_thread();

std::chrono::nanoseconds cpu_time_of_this_thread();

}  // namespace vecdoom

// The time that a window takes to draw and show each list of a file. See docs/performance.md.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "outputs/window/window.hpp"
#include "protocol/files.hpp"

namespace {

using namespace vecdoom;
using Clock = std::chrono::steady_clock;

void measure(const char* path) {
  protocol::Reader<VectorList> lists(path, [](const std::string&) {});
  std::optional<Window> window;
  std::vector<double> times;
  lists.for_each([&](const VectorList& list) {
    if (!window) window.emplace("measure_window", list.size, Window::Opening::exact);
    const Clock::time_point start = Clock::now();
    window->show(list, {});
    while (window->next_event()) {
    }
    times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  });
  std::ranges::sort(times);
  fmt::print("{} frames: mean {:.1f} ms, 99th percentile {:.1f} ms\n", times.size(),
             std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
             times[times.size() * 99 / 100]);
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 2) fail("usage: measure_window LISTS");
  measure(arguments[1]);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}

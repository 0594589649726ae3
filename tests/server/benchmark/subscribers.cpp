// Sixteen subscribers on a running server, one of them stalled. See docs/formats.md.

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>

#include "protocol/socket/clients.hpp"

namespace {

using namespace vecdoom;
using Clock = std::chrono::steady_clock;

constexpr int kSubscribers = 16;
constexpr std::chrono::seconds kDuration{20};

/// The milliseconds between one list and the next, in rising order.
std::vector<double> watch(const std::string& address) {
  protocol::Subscriber subscriber(address);
  subscriber.next_list();
  std::vector<double> gaps;
  const Clock::time_point start = Clock::now();
  for (Clock::time_point last = start; last < start + kDuration;) {
    if (!subscriber.next_list()) throw std::runtime_error("the server has gone");
    const Clock::time_point now = Clock::now();
    gaps.push_back(std::chrono::duration<double, std::milli>(now - last).count());
    last = now;
  }
  std::ranges::sort(gaps);
  return gaps;
}

void measure(const std::string& address) {
  // It asks and asks but never reads, so the server's writes to it block.
  protocol::Connection stalled(address);
  const std::jthread asking([&](const std::stop_token& stop) {
    while (!stop.stop_requested() && stalled.send(protocol::encode(protocol::Request{}))) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  });

  std::vector<std::future<std::vector<double>>> watchers(kSubscribers - 1);
  for (auto& watcher : watchers) watcher = std::async(std::launch::async, watch, address);
  for (auto& watcher : watchers) {
    const std::vector<double> gaps = watcher.get();
    fmt::print("{:.1f} frames a second; gaps: median {:.1f} ms, 99th percentile {:.1f} ms\n",
               static_cast<double>(gaps.size()) / kDuration.count(), gaps[gaps.size() / 2],
               gaps[gaps.size() * 99 / 100]);
  }
}

}  // namespace

int main(int count, char** arguments) {
  try {
    if (count != 2) throw std::runtime_error("usage: measure_subscribers ADDRESS");
    measure(arguments[1]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

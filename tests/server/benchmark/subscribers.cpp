// How a running game serves a plain watcher beside 32 peers with costly profiles, and one that
// never reads. See docs/performance.md.

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>

#include "outputs/beam/budgets.hpp"
#include "protocol/socket/clients.hpp"

namespace {

using namespace vecdoom;
using Clock = std::chrono::steady_clock;

constexpr int kCostlyPeers = 32;
constexpr std::chrono::seconds kDuration{20};

/// Even peers ask for another size, up to 3840x2160 at the highest density. Odd ones ask for a
/// beam's budget, each a different one.
Profile costly_profile(int peer) {
  if (peer % 2 == 0) {
    const Size size{3840 - 96 * peer, 2160 - 54 * peer};
    return {{size, PixelShape::square}, 3, Colors::rgb, Profile::kMostDensity};
  }
  const beam::Pace pace{.lit_step = 0.01F, .dim_step = 0.03F, .dark_dwell_after_jump = 2};
  return beam::beam_profile(beam::sampled_terms(pace, 600 * peer));
}

/// The milliseconds between one list and the next, in rising order.
std::vector<double> watch(const std::string& address, const protocol::Request& request) {
  // Lists are not decoded, so that the cores' time is left to the server.
  protocol::Connection connection(address);
  const auto next_list = [&] {
    connection.send(protocol::encode(request));
    if (!connection.receive()) throw std::runtime_error("the server has gone");
  };
  next_list();
  std::vector<double> gaps;
  const Clock::time_point start = Clock::now();
  for (Clock::time_point last = start; last < start + kDuration;) {
    next_list();
    const Clock::time_point now = Clock::now();
    gaps.push_back(std::chrono::duration<double, std::milli>(now - last).count());
    last = now;
  }
  std::ranges::sort(gaps);
  return gaps;
}

double rate_of(const std::vector<double>& gaps) {
  return static_cast<double>(gaps.size()) / kDuration.count();
}

void measure(const std::string& address) {
  // It asks and asks but never reads, so the server's writes to it block.
  protocol::Connection stalled(address);
  const std::jthread asking([&](const std::stop_token& stop) {
    while (!stop.stop_requested() && stalled.send(protocol::encode(protocol::Request{}))) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  });

  std::vector<std::future<std::vector<double>>> costly(kCostlyPeers);
  for (int peer = 0; peer < kCostlyPeers; ++peer) {
    costly[peer] = std::async(std::launch::async, watch, address,
                              protocol::Request::for_list(costly_profile(peer)));
  }
  const std::vector<double> gaps = watch(address, {});
  fmt::print("the plain watcher: {:.1f} frames a second; 99% of gaps are under {:.1f} ms\n",
             rate_of(gaps), gaps[gaps.size() * 99 / 100]);

  std::vector<double> rates(costly.size());
  std::ranges::transform(costly, rates.begin(), [](auto& peer) { return rate_of(peer.get()); });
  fmt::print("{} costly peers: {:.1f} to {:.1f} frames a second\n", kCostlyPeers,
             std::ranges::min(rates), std::ranges::max(rates));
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

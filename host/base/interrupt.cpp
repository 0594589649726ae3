#include "base/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

namespace vecdoom {
namespace {

constexpr time_t kSecondsUntilStuck = 10;

std::atomic<bool> interrupt_seen = false;
std::atomic<time_t> last_progress = 0;

/// Unlike std::chrono's clocks, this may be read in a signal handler.
time_t monotonic_seconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec;
}

void on_interrupt(int number) {
  if (!interrupt_seen) note_progress();
  interrupt_seen = true;
  const bool is_stuck = monotonic_seconds() - last_progress > kSecondsUntilStuck;
  if (!is_stuck || (number != SIGINT && number != SIGTERM)) return;
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void handle(int number, void (*handler)(int)) {
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(number, &action, nullptr);
}

bool is_ignored(int number) {
  struct sigaction action = {};
  sigaction(number, nullptr, &action);
  return action.sa_handler == SIG_IGN;
}

}  // namespace

void catch_interrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2}) {
    handle(number, on_interrupt);
  }
  if (!is_ignored(SIGHUP)) handle(SIGHUP, on_interrupt);
  // A handler that does nothing, since a child process would inherit SIG_IGN.
  for (const int number : {SIGPIPE, SIGXFSZ}) {
    if (!is_ignored(number)) handle(number, [](int) {});
  }
}

bool interrupted() {
  return interrupt_seen;
}

void note_progress() {
  last_progress = monotonic_seconds();
}

}  // namespace vecdoom

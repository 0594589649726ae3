#include "sources/game/engine/engine.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>
#include <utility>

#include "base/error.hpp"
#include "sources/game/launcher/advice.hpp"
#include "sources/game/launcher/engines/description.hpp"
#include "sources/game/launcher/launch.hpp"

namespace vecdoom::game {

Engine::Engine(const Options& options, const wad::Archive& archive)
    : options_(options), archive_(archive) {
  Command command = prepare_launch(options, archive, scratch_.path());
  if (describe_engine(options.engine).family == EngineFamily::dsda) {
    command.environment[kPollsEventsVariable] = "1";
  }

  std::array<int, 2> ends{-1, -1};
  socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
  socket_.emplace(ends[0], "a socket");
  const Descriptor their_end(ends[1], "a socket");

  if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) ends = {-1, -1};
  sound_.emplace(ends[0], "a pipe");
  const Descriptor their_sound(ends[1], "a pipe");

  // LD_PRELOAD cannot name a path that has a space or a colon in it.
  const std::filesystem::path adapter_path = find_adapter();
  const Descriptor adapter(open(adapter_path.c_str(), O_RDONLY | O_CLOEXEC), adapter_path);
  command.environment["LD_PRELOAD"] = fmt::format("/proc/self/fd/{}", kAdapterLibrary);
  command.descriptors = {{kAdapterSocket, their_end.number()},
                         {kAdapterLibrary, adapter.number()},
                         {kAdapterSound, their_sound.number()}};
  process_.emplace(command);
}

void Engine::hang_up() {
  if (!socket_) return;
  socket_.reset();
  const bool records = options_.has("-record");
  if (!answered_ || (!records && !options_.is_networked())) return;
  // It says goodbye at once, and would then wait long for a peer that has gone too.
  constexpr std::chrono::milliseconds kTimeForGoodbye{1000};
  process_->wait(records ? options_.timeout : kTimeForGoodbye);
}

void Engine::resume(const Resume& input) {
  // If it has died, await_halt() will say how.
  send(socket_->number(), &input, sizeof input, MSG_NOSIGNAL);
}

std::optional<Halt> Engine::await_halt(const std::stop_token& stop) {
  // The timeout counts slices of waiting, so that time spent suspended does not count.
  constexpr std::chrono::milliseconds kSlice{50};
  pollfd watch{.fd = socket_->number(), .events = POLLIN};
  for (auto left = options_.timeout; poll(&watch, 1, kSlice.count()) <= 0;) {
    if (stop.stop_requested()) return std::nullopt;
    if (!process_->is_suspended()) left -= kSlice;
    if (left.count() <= 0) give_up();
  }

  Halt halt;
  if (recv(socket_->number(), &halt, sizeof halt, 0) == sizeof halt) {
    answered_ = true;
    return halt;
  }
  require_healthy(options_.timeout);
  if (!answered_) refuse("it ended before its first tic");
  return std::nullopt;
}

void Engine::read_sound(std::vector<int16_t>& samples) {
  samples.clear();
  std::array<int16_t, 4096> chunk;
  for (ssize_t bytes = 0; (bytes = read(sound_->number(), chunk.data(), sizeof chunk)) > 0;) {
    samples.insert(samples.end(), chunk.begin(), chunk.begin() + bytes / 2);
  }
}

void Engine::give_up() {
  require_healthy({});
  const double seconds = std::chrono::duration<double>(options_.timeout).count();
  if (!std::exchange(answered_, false)) refuse(fmt::format("it ran no tic in {} s", seconds));
  fail("the engine {} has not answered for {} s{}{}", name(), seconds, process_->last_words(),
       advice());
}

void Engine::require_healthy(std::chrono::milliseconds timeout) const {
  const int status = process_->wait(timeout).value_or(0);
  const std::string words = process_->last_words();
  // The engine reports a finished demo as an error.
  if (status == 0 || (options_.has("-record") && words.ends_with(".lmp recorded"))) return;
  const std::string how = status < 0 ? fmt::format("died ({})", strsignal(-status))
                                     : fmt::format("stopped with status {}", status);
  fail("the engine {} {}{}{}{}", name(), how, words.empty() ? "" : ". It last said:", words,
       advice());
}

std::string Engine::name() const {
  const std::string& path = options_.engine;
  return path.ends_with("-doom") ? path.substr(path.rfind('/') + 1) : path;
}

std::string Engine::advice() const {
  return advice_after_failure(options_, archive_, process_->last_words());
}

void Engine::refuse(std::string_view cause) const {
  fail(
      "cannot follow the engine {}: {}. vecdoom plays stock builds of Chocolate Doom, Crispy Doom "
      "and dsda-doom; other engines can connect to `vecdoom serve`{}",
      name(), cause, advice());
}

}  // namespace vecdoom::game

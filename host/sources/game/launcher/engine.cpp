#include "sources/game/launcher/engine.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>
#include <utility>

#include "base/error.hpp"
#include "sources/game/launcher/launch.hpp"
#include "sources/game/launcher/playability.hpp"

namespace vecdoom::game {

Engine::Engine(const Options& options, const wad::Archive& archive)
    : options_(options), archive_(archive) {
  Command command = prepare_launch(options, archive, scratch_.path());

  std::array<int, 2> ends{-1, -1};
  socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
  socket_.emplace(ends[0], "a socket");
  const Descriptor their_end(ends[1], "a socket");

  // LD_PRELOAD cannot name a path that has a space or a colon in it.
  const std::filesystem::path hook_path = find_hook();
  const Descriptor hook(open(hook_path.c_str(), O_RDONLY | O_CLOEXEC), hook_path);
  command.environment["LD_PRELOAD"] = fmt::format("/proc/self/fd/{}", kHookLibrary);
  command.descriptors = {{kHookSocket, their_end.number()}, {kHookLibrary, hook.number()}};
  process_.emplace(command);
}

Engine::~Engine() {
  constexpr std::chrono::seconds kTimeToSaveSettings{3};
  socket_.reset();
  if (options_.attended && answered_) process_->wait(kTimeToSaveSettings);
}

void Engine::resume(const Resume& input) {
  // If it has died, await_halt() will say how.
  send(socket_->number(), &input, sizeof input, MSG_NOSIGNAL);
}

std::optional<Halt> Engine::await_halt() {
  pollfd watch{.fd = socket_->number(), .events = POLLIN};
  if (TEMP_FAILURE_RETRY(poll(&watch, 1, static_cast<int>(options_.patience.count()))) == 0) {
    require_healthy({});
    const double seconds = std::chrono::duration<double>(options_.patience).count();
    if (!std::exchange(answered_, false)) refuse(fmt::format("it ran no tic in {} s", seconds));
    fail("the engine {} has not answered for {} s{}{}", options_.engine, seconds,
         process_->last_words(), suspicion(options_, archive_));
  }

  Halt halt;
  if (recv(socket_->number(), &halt, sizeof halt, 0) == sizeof halt) {
    answered_ = true;
    return halt;
  }
  require_healthy(options_.patience);
  if (!answered_) refuse("it ended before its first tic");
  return std::nullopt;
}

void Engine::require_healthy(std::chrono::milliseconds patience) const {
  const int status = process_->wait(patience).value_or(0);
  if (status == 0) return;
  const std::string how = status < 0 ? fmt::format("died ({})", strsignal(-status))
                                     : fmt::format("stopped with status {}", status);
  const std::string words = process_->last_words();
  fail("the engine {} {}{}{}{}", options_.engine, how,
       words.empty() ? "" : ". It last said:", words, suspicion(options_, archive_));
}

void Engine::refuse(std::string_view cause) const {
  fail(
      "cannot follow the engine {}: {}. vecdoom knows Chocolate Doom 2.3 to 3.1 and Crispy Doom "
      "5.12 to 7.0; other engines can connect to `vecdoom serve`{}",
      options_.engine, cause, suspicion(options_, archive_));
}

}  // namespace vecdoom::game

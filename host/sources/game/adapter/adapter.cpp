// The library that is preloaded into the engine. It knows nothing of Doom's data: it stops the
// engine after every tic, so that the launcher can read its memory, and hands it the user's input.
//
// The engine asks SDL for the time, for events once a tic, and to copy each finished frame.
// Functions of the same names here take SDL's place.

#include <SDL.h>
#include <dlfcn.h>
#include <link.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <span>
#include <utility>

#include "sources/game/adapter/handshake.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier): glibc's own name for its allocator
extern "C" void* __libc_malloc(size_t size);

namespace vecdoom::game {
namespace {

constexpr size_t kMebibyte = 1 << 20;

Halt halt;
bool tic_pending = false;
SDL_Point mouse_motion;

// This tic's events, which the engine reads to the last. They bypass SDL's own queue, in which
// sdl2-compat crashes on pushed text and loses the direction of a pushed wheel.
std::array<SDL_Event, std::tuple_size_v<decltype(Resume::events)>> events;
size_t events_written = 0;
size_t events_read = 0;

// The engine's clock moves only while it sleeps, and goes back to the last tic after each frame.
// So it never owes a tic, however long it was stopped, and a screen wipe takes no time.
Uint32 clock_now = 1;
Uint32 clock_at_tic = 1;

template <typename Function>
Function* original(Function& /*ours*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

[[gnu::constructor]] void find_executable() {
  const auto first_object = [](dl_phdr_info* object, size_t, void*) {
    for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
      if (segment.p_type != PT_LOAD) continue;
      const Address begin = object->dlpi_addr + segment.p_vaddr;
      if (halt.data_begin == 0) halt.data_begin = begin;
      halt.data_end = begin + segment.p_filesz;
    }
    return 1;
  };
  dl_iterate_phdr(first_object, nullptr);
}

/// The sound libraries, and the engine's music thread, keep real time.
bool is_game_loop(const void* caller) {
  const auto address = reinterpret_cast<Address>(caller);
  return address >= halt.data_begin && address < halt.data_end && gettid() == getpid();
}

void deliver(const InputEvent& input) {
  using Kind = InputEvent::Kind;
  SDL_Event event{};
  switch (input.kind) {
    case Kind::key_down:
    case Kind::key_up:
      event.type = input.kind == Kind::key_down ? SDL_KEYDOWN : SDL_KEYUP;
      event.key.repeat = input.repeat ? 1 : 0;
      event.key.keysym = {static_cast<SDL_Scancode>(input.scancode), input.code, input.modifiers};
      SDL_SetModState(static_cast<SDL_Keymod>(input.modifiers));
      break;
    case Kind::text:
      event.type = SDL_TEXTINPUT;
      event.text.text[0] = static_cast<char>(input.code);
      break;
    case Kind::button_down:
    case Kind::button_up:
      event.type = input.kind == Kind::button_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
      event.button.button = input.code;
      break;
    case Kind::wheel:
      event.type = SDL_MOUSEWHEEL;
      event.wheel.y = input.dy;
      break;
    case Kind::motion:
      mouse_motion = {mouse_motion.x + input.dx, mouse_motion.y + input.dy};
      return;
    case Kind::close:
      event.type = SDL_QUIT;
      break;
  }
  events[events_written++] = event;
}

void wait_for_launcher() {
  halt.process = getpid();
  events_written = events_read = 0;
  Resume resume;
  if (TEMP_FAILURE_RETRY(send(kHookSocket, &halt, sizeof halt, MSG_NOSIGNAL)) > 0 &&
      TEMP_FAILURE_RETRY(recv(kHookSocket, &resume, sizeof resume, 0)) == sizeof resume) {
    for (const InputEvent& input : std::span(resume.events).first(resume.count)) deliver(input);
  } else {
    // The launcher has hung up. Told twice to close, the engine saves its settings and leaves.
    deliver({.kind = InputEvent::Kind::close});
  }
}

}  // namespace
}  // namespace vecdoom::game

using namespace vecdoom::game;

extern "C" {

void* malloc(size_t size) noexcept {
  void* const block = __libc_malloc(size);
  if (size >= 4 * kMebibyte && size % kMebibyte == 0 && is_game_loop(__builtin_return_address(0))) {
    for (Address& zone : halt.zones) {
      if (zone != 0) continue;
      zone = reinterpret_cast<Address>(block);
      break;
    }
  }
  return block;
}

Uint32 SDL_GetTicks() {
  static auto* const real = original(SDL_GetTicks, "SDL_GetTicks");
  return is_game_loop(__builtin_return_address(0)) ? clock_now : real();
}

void SDL_Delay(Uint32 ms) {
  static auto* const real = original(SDL_Delay, "SDL_Delay");
  if (is_game_loop(__builtin_return_address(0))) {
    clock_now += ms;
  } else {
    real(ms);
  }
}

/// A tic begins. The world and the frame are still those of the tic before.
void SDL_PumpEvents() {
  static auto* const real = original(SDL_PumpEvents, "SDL_PumpEvents");
  if (is_game_loop(__builtin_return_address(0))) {
    if (std::exchange(tic_pending, true)) wait_for_launcher();
    clock_at_tic = clock_now;
  }
  real();
}

int SDL_PollEvent(SDL_Event* event) {
  static auto* const real = original(SDL_PollEvent, "SDL_PollEvent");
  if (events_read == events_written) return real(event);
  if (event != nullptr) *event = events[events_read++];
  return 1;
}

/// The engine peeks at the event after a key's, for the letter that was typed.
int SDL_PeepEvents(SDL_Event* next, int count, SDL_eventaction action, Uint32 first, Uint32 last) {
  static auto* const real = original(SDL_PeepEvents, "SDL_PeepEvents");
  if (events_read == events_written || action != SDL_PEEKEVENT ||
      !is_game_loop(__builtin_return_address(0))) {
    return real(next, count, action, first, last);
  }
  *next = events[events_read];
  return 1;
}

int SDL_LowerBlit(SDL_Surface* src, SDL_Rect*, SDL_Surface*, SDL_Rect*) {
  halt.pixels = reinterpret_cast<Address>(src->pixels);
  halt.size = {src->pitch, src->h};
  clock_now = clock_at_tic;
  return 0;
}

int SDL_SetRelativeMouseMode(SDL_bool enabled) {
  halt.holds_mouse = enabled == SDL_TRUE;
  return 0;
}

Uint32 SDL_GetRelativeMouseState(int* x, int* y) {
  const SDL_Point motion = std::exchange(mouse_motion, {});
  if (x != nullptr) *x = motion.x;
  if (y != nullptr) *y = motion.y;
  return 0;
}

// Nobody sees the engine's own window, so it need not be painted.
int SDL_UpdateTexture(SDL_Texture*, const SDL_Rect*, const void*, int) {
  return 0;
}
int SDL_RenderClear(SDL_Renderer*) {
  return 0;
}
int SDL_RenderCopy(SDL_Renderer*, SDL_Texture*, const SDL_Rect*, const SDL_Rect*) {
  return 0;
}
void SDL_RenderPresent(SDL_Renderer*) {}
}

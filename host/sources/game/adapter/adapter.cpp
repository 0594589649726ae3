// The library that is preloaded into the engine. It knows nothing of Doom's data: it stops the
// engine after every tic, so that the launcher can read its memory, and hands it the user's input.
//
// The engine asks SDL for the time, for events once a tic, and to copy each finished frame.
// Functions of the same names here take SDL's place.

#include <SDL.h>
#include <link.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <span>
#include <utility>

#include "sources/game/adapter/interposing.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): glibc's own names for its allocator
extern "C" void* __libc_malloc(size_t size);
extern "C" void* __libc_calloc(size_t count, size_t size);
// NOLINTEND(bugprone-reserved-identifier)

namespace vecdoom::game {
namespace {

constexpr size_t kMebibyte = 1 << 20;

bool in_real_time = false;
bool tic_pending = false;
int mouse_motion = 0;
void* frame_copy = nullptr;

// This tic's events, which the engine reads to the last. They bypass SDL's own queue, in which
// sdl2-compat crashes on pushed text and loses the direction of a pushed wheel.
std::array<SDL_Event, std::tuple_size_v<decltype(Resume::events)>> events;
size_t events_written = 0;
size_t events_read = 0;

// The engine's clock moves only while it sleeps, and goes back to the last tic after each frame.
// So it never owes a tic, however long it was stopped, and a screen wipe takes no time.
Uint32 clock_now = 1;
Uint32 clock_at_tic = 1;

// NOLINTBEGIN(performance-no-int-to-ptr)
[[gnu::constructor]] void start() {
  const auto first_object = [](dl_phdr_info* object, size_t, void*) {
    ProgramImage& image = halt.image;
    for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
      if (segment.p_type != PT_LOAD) continue;
      image.variables = object->dlpi_addr + segment.p_vaddr;
      image.zeroed = image.variables + segment.p_filesz;
      image.end = image.variables + segment.p_memsz;
      if (image.begin == 0) image.begin = image.variables;
    }
    return 1;
  };
  dl_iterate_phdr(first_object, nullptr);
  const size_t size = halt.image.zeroed - halt.image.variables;
  halt.image.original = reinterpret_cast<Address>(
      std::memcpy(__libc_malloc(size), reinterpret_cast<void*>(halt.image.variables), size));

  halt.options_routine = reinterpret_cast<Address>(+[](int) { halt.chose_options = true; });
  frame_copy = allocate_shared(kDoomSize.area(), halt.shared_frame);
  in_real_time = std::getenv(kRealTimeVariable) != nullptr;
}

void make(const MenuCall& call) {
  for (int i = 0; i < call.times; ++i) reinterpret_cast<void (*)(int)>(call.routine)(call.choice);
}
// NOLINTEND(performance-no-int-to-ptr)

/// The sound libraries, and the engine's music thread, keep real time.
bool is_game_loop(const void* caller) {
  const auto address = reinterpret_cast<Address>(caller);
  return address >= halt.image.begin && address < halt.image.end && gettid() == getpid();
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
    default:
      event.type = SDL_QUIT;
      break;
  }
  events[events_written++] = event;
}

void wait_for_launcher(bool ends_tic, bool reads_input) {
  if (ends_tic) mix_one_tic();
  halt.process = getpid();
  halt.ends_tic = ends_tic;
  halt.reads_input = reads_input;
  events_written = events_read = 0;
  Resume resume;
  if (TEMP_FAILURE_RETRY(send(kAdapterSocket, &halt, sizeof halt, MSG_NOSIGNAL)) <= 0 ||
      TEMP_FAILURE_RETRY(recv(kAdapterSocket, &resume, sizeof resume, 0)) != sizeof resume) {
    // The launcher has hung up. Told twice to close, the engine leaves in good order.
    return deliver({.kind = InputEvent::Kind::close});
  }
  halt.chose_options = false;
  halt.save_result = Halt::kNoSave;
  for (const InputEvent& input : std::span(resume.events).first(resume.count)) deliver(input);
  mouse_motion += resume.mouse_x;
  make(resume.call);
}

void note_if_text_screen(const void* block, size_t size, const void* caller) {
  if (in_real_time && size == 2 * size_t(kTextScreenSize.area()) && halt.pixels == 0 &&
      is_game_loop(caller)) {
    halt.text_screen = reinterpret_cast<Address>(block);
  }
}

void* allocate_zone(size_t size) {
  void* const block =
      halt.zones[0] == 0 ? allocate_shared(size, halt.shared_zone) : __libc_malloc(size);
  if (auto* const zone = std::ranges::find(halt.zones, 0); zone != halt.zones.end()) {
    *zone = reinterpret_cast<Address>(block);
  }
  return block;
}

/// Copying into shared pages, and out again, costs less than one copy by the kernel.
const void* publish(const SDL_Surface& frame) {
  if (Size{frame.pitch, frame.h} != kDoomSize) return frame.pixels;
  return std::memcpy(frame_copy, frame.pixels, kDoomSize.area());
}

/// Until a network game begins, the engine sleeps, and neither runs tics nor draws frames.
void report_from_lobby() {
  constexpr Uint64 kPeriod = 50;
  static Uint64 last = 0;
  if (tic_pending || halt.pixels != 0 || SDL_GetTicks64() - last < kPeriod) return;
  last = SDL_GetTicks64();
  wait_for_launcher(true, true);
}

}  // namespace
}  // namespace vecdoom::game

using namespace vecdoom::game;

extern "C" {

void* malloc(size_t size) noexcept {
  if (size >= 4 * kMebibyte && size % kMebibyte == 0 && is_game_loop(__builtin_return_address(0))) {
    return allocate_zone(size);
  }
  void* const block = __libc_malloc(size);
  note_if_text_screen(block, size, __builtin_return_address(0));
  return block;
}

void* calloc(size_t nmemb, size_t size) noexcept {
  void* const block = __libc_calloc(nmemb, size);
  note_if_text_screen(block, nmemb * size, __builtin_return_address(0));
  return block;
}

Uint32 SDL_GetTicks() {
  static auto* const real = original(SDL_GetTicks, "SDL_GetTicks");
  return !in_real_time && is_game_loop(__builtin_return_address(0)) ? clock_now : real();
}

void SDL_Delay(Uint32 ms) {
  static auto* const real = original(SDL_Delay, "SDL_Delay");
  if (!is_game_loop(__builtin_return_address(0))) return real(ms);
  if (in_real_time) {
    real(ms);
    report_from_lobby();
  }
  clock_now += ms;
}

/// A tic begins. The world and the frame are still those of the tic before.
void SDL_PumpEvents() {
  static auto* const real = original(SDL_PumpEvents, "SDL_PumpEvents");
  if (is_game_loop(__builtin_return_address(0))) {
    if (std::exchange(tic_pending, true) || in_real_time) wait_for_launcher(!in_real_time, true);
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
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): SDL's are in camel case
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
  halt.pixels = reinterpret_cast<Address>(publish(*src));
  halt.size = {src->pitch, src->h};
  clock_now = clock_at_tic;
  // In real time a tic may begin in the middle of a frame, so the world is read here.
  if (in_real_time && std::exchange(tic_pending, false)) wait_for_launcher(true, false);
  return 0;
}

int SDL_SetRelativeMouseMode(SDL_bool enabled) {
  halt.holds_mouse = enabled == SDL_TRUE;
  return 0;
}

Uint32 SDL_GetRelativeMouseState(int* x, int* y) {
  const int motion = std::exchange(mouse_motion, 0);
  if (x != nullptr) *x = motion;
  if (y != nullptr) *y = 0;
  return 0;
}

void SDL_StartTextInput() {
  if (is_game_loop(__builtin_return_address(0))) halt.takes_text = true;
}

void SDL_StopTextInput() {
  if (is_game_loop(__builtin_return_address(0))) halt.takes_text = false;
}

/// The engine ends its text screen so.
void SDL_QuitSubSystem(Uint32 flags) {
  static auto* const real = original(SDL_QuitSubSystem, "SDL_QuitSubSystem");
  if (is_game_loop(__builtin_return_address(0))) halt.text_screen = 0;
  real(flags);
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

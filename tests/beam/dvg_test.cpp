#include <doctest/doctest.h>
#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <mutex>

#include "beam/lists.hpp"
#include "outputs/beam/outputs.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

using Words = std::vector<uint32_t>;

constexpr uint32_t kSync = 0xC0C1'C2C3;

/// The far end of a pseudo-terminal, under a name that outlasts an unplug.
struct Controller {
  Controller() { plug_in(); }
  ~Controller() { unplug(); }

  void plug_in() {
    port = ::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    REQUIRE(::unlockpt(port) == 0);
    // Held open, so that the last bytes can be read after the sender has gone.
    near_end = ::open(::ptsname(port), O_RDWR | O_NOCTTY | O_CLOEXEC);
    std::filesystem::create_symlink(::ptsname(port), name);
  }

  void unplug() {
    std::filesystem::remove(name);
    ::close(near_end);
    ::close(port);
  }

  std::unique_ptr<Output> open(const beam::BeamSettings& settings = {}) {
    return beam::open_dvg(name, settings, {}, [this](const std::string& warning) {
      const std::lock_guard lock(mutex);
      warnings += warning;
    });
  }

  bool has_data(int milliseconds) const {
    pollfd wanted{.fd = port, .events = POLLIN};
    return ::poll(&wanted, 1, milliseconds) > 0;
  }

  /// The words up to the end of a frame, or to an exit. Sync words are only counted.
  Words frame() {
    Words words;
    while (words.empty() || (words.back() != 0 && words.back() != 0xE000'0000)) {
      words.push_back(0);
      for (int i = 0; i < 4; ++i) {
        uint8_t byte = 0;
        if (!has_data(30'000) || ::read(port, &byte, 1) != 1) FAIL("the frame was cut short");
        words.back() = words.back() << 8 | byte;
      }
    }
    sync_words = std::erase(words, kSync);
    return words;
  }

  bool has_warned(const std::string& part) {
    const std::lock_guard lock(mutex);
    return warnings == Mentions{part};
  }

  ScratchFolder folder;
  std::string name = folder / "port";
  int port = -1;
  int near_end = -1;
  size_t sync_words = 0;  // in the last frame
  std::mutex mutex;
  std::string warnings;
};

constexpr uint32_t line_to(uint32_t x, uint32_t y) {
  return 0x4000'0000 + (x << 14) + y;
}

constexpr uint32_t jump_to(uint32_t x, uint32_t y) {
  return line_to(x, y) + (1 << 28);
}

const Words kLetterWords = {
    jump_to(2048, 4095), 0x20FF3322, line_to(0, 4095), line_to(0, 0), jump_to(0, 2048),
    line_to(1024, 2048), 0};

TEST_CASE_FIXTURE(Controller,
                  "a frame is sent upright and in colour, and again while no other comes") {
  const auto monitor = open();
  monitor->present(letter_f());
  for (int i = 0; i < 3; ++i) {
    CHECK(frame() == kLetterWords);
    CHECK(4 * sync_words == (i == 0 ? 512 : 8));
  }
}

TEST_CASE_FIXTURE(Controller, "closing the port drops its modem lines") {
  const auto monitor = open();
  termios settings{};
  REQUIRE(::tcgetattr(near_end, &settings) == 0);
  CHECK((settings.c_cflag & HUPCL) != 0);
}

TEST_CASE("by default a frame takes no longer to send than vekterm listens") {
  const auto words = [](const beam::BeamSettings& settings) {
    return beam::open_dvg({}, settings, {}, {})->profile().budget.limits.at("words");
  };
  CHECK(words({}) == 1600);
  CHECK(words({.dvg_baud = 1'280'000}) == 1400);
  CHECK(words({.dvg_baud = 640'000}) == 700);
  CHECK(words({.dvg_words = 3000, .dvg_baud = 640'000}) == 3000);
}

TEST_CASE_FIXTURE(Controller, "the monitor's axes flip, scale and swap") {
  const auto monitor = open({.axes = {.flip_x = true, .scale_y = 0.5F, .swap = true}});
  monitor->present({.vectors = {beam_line(0, 0, 0, 479)}});
  CHECK(frame() == Words{jump_to(3071, 4095), 0x20FFFFFF, line_to(1024, 4095), 0});
}

TEST_CASE_FIXTURE(Controller, "the beam is left dark, even if the output is never finished") {
  open()->present(letter_f());
  Words last = frame();
  while (last == kLetterWords) last = frame();
  CHECK(last == Words{0x2000'0000, jump_to(2048, 2048), 0});
  CHECK(frame() == Words{0xE000'0000});
}

TEST_CASE_FIXTURE(Controller, "drawing goes on after an unplug") {
  const auto monitor = open();
  monitor->present({});
  CHECK(frame() == Words{jump_to(2048, 2048), 0});
  unplug();
  monitor->present(letter_f());
  plug_in();
  CHECK(frame() == kLetterWords);
  CHECK(4 * sync_words == 512);
  CHECK(has_warned("the controller is gone"));
  CHECK(has_warned("the controller is back"));
}

TEST_CASE_FIXTURE(Controller,
                  "a controller that asks for frames sets the pace, and gets no sync words") {
  const auto monitor = open({.refresh = 1});
  monitor->present(letter_f());
  // At the refresh rate these would take ten minutes.
  for (int i = 0; i < 600; ++i) {
    REQUIRE(::write(port, "\x06", 1) == 1);
    REQUIRE(frame() == kLetterWords);
  }
  CHECK(sync_words == 0);
  REQUIRE(::write(port, "\x06\x06", 2) == 2);
}

TEST_CASE_FIXTURE(Controller,
                  "a controller that stalls holds up nothing, and then gets whole frames") {
  const auto monitor = open({.refresh = 100});
  monitor->present(zigzags(600));
  const Words whole = frame();
  for (int i = 0; i < 300 && !has_warned("taking no data"); ++i) monitor->present(zigzags(600));
  CHECK(has_warned("taking no data"));
  monitor->present(letter_f());
  for (Words next = frame(); next != kLetterWords; next = frame()) REQUIRE(next == whole);
}

TEST_CASE_FIXTURE(Controller, "a port that cannot be used is named, with the cause") {
  const auto refused = [](const std::string& path) {
    return refusal([&] { beam::open_dvg(path, {}, {}, {}); });
  };
  CHECK(refused(folder / "absent") == Mentions{"absent: no such serial port"});
  CHECK(refused(folder.write("plain", "")) == Mentions{"plain: not a serial port"});
  const auto first = open();
  CHECK(refused(name) == Mentions{"another program"});
}

}  // namespace
}  // namespace vecdoom::test

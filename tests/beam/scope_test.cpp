#include <doctest/doctest.h>

#include <map>
#include <numeric>
#include <thread>

#include "base/files.hpp"
#include "beam/lists.hpp"
#include "outputs/beam/outputs.hpp"
#include "outputs/beam/sound_cards.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

/// A WAV file, read as its format says.
struct Sound {
  explicit Sound(const std::string& file) {
    const auto number = [&](size_t at, size_t size) {
      uint32_t value = 0;
      while (size-- > 0) value = value << 8 | uint8_t(file.at(at + size));
      return value;
    };
    REQUIRE(file.substr(0, 4) + file.substr(8, 8) + file.substr(36, 4) == "RIFFWAVEfmt data");
    CHECK(number(4, 4) == file.size() - 8);
    CHECK(number(40, 4) == file.size() - 44);
    CHECK((number(20, 2) == 1 && number(34, 2) == 16));
    channels.resize(number(22, 2));
    rate = number(24, 4);
    CHECK(number(28, 4) == rate * number(32, 2));
    data = file.substr(44);
    for (size_t i = 0; i < data.size() / 2; ++i)
      channels[i % channels.size()].push_back(int16_t(number(44 + 2 * i, 2)) / 32767.0);
  }

  size_t size() const { return channels[0].size(); }

  uint32_t rate;
  std::string data;
  std::vector<std::vector<double>> channels;
};

Sound recorded(const VectorList& list, const beam::BeamSettings& settings, int frames = 1) {
  const ScratchFolder folder;
  const auto wav = beam::record_wav(folder / "a.wav", settings);
  for (int i = 0; i < frames; ++i) wav->present(list);
  wav->finish();
  return Sound(read_file(folder / "a.wav"));
}

TEST_CASE("35 frames last exactly a second, at any sample rate") {
  for (const int rate : {44'100, 48'000, 192'000}) {
    const Sound sound = recorded(zigzags(20), {.sample_rate = rate}, 35);
    CHECK(sound.rate == rate);
    CHECK(sound.size() == rate);
    CHECK(sound.channels.size() == 2);
  }
}

TEST_CASE("left is X, right is Y, and only the middles of jumps lie off the picture") {
  const auto strays = [](const beam::Axes& axes, auto undo) {
    const Sound sound = recorded(letter_f(), {.axes = axes});
    int count = 0;
    for (size_t i = 0; i < sound.size(); ++i) {
      const auto [x, y] = undo(sound.channels[0][i] / 0.9, sound.channels[1][i] / 0.9);
      count += distance_to_f(x, y / 0.75) > 0.001;
    }
    return count;
  };
  const auto as_it_is = [](double x, double y) { return std::pair(x, y); };
  constexpr int kJumps = 2 * 4;  // of two strokes, each drawn four times
  CHECK(strays({}, as_it_is) <= kJumps);
  CHECK(strays({.flip_y = true}, as_it_is) > 1000);
  CHECK(strays({.flip_y = true, .scale_x = 0.5F, .swap = true},
               [](double x, double y) { return std::pair(2 * y, -x); }) <= kJumps);
}

TEST_CASE("jumps put no energy at half the sample rate, where a converter rings") {
  const std::vector<double> x = recorded(zigzags(40), {}).channels[0];
  std::vector<double> steps(x.size());
  std::adjacent_difference(x.begin(), x.end(), steps.begin());
  int jumps = 0;
  for (size_t i = 2; i + 1 < steps.size(); ++i) {
    if (std::abs(steps[i]) < 0.05) continue;
    ++jumps;
    CHECK(std::abs(steps[i] - steps[i + 1]) < 0.001);
    ++i;
  }
  CHECK(jumps > 10);
}

TEST_CASE("the third channel is brightness, and is off at both ends of each jump") {
  const Sound sound = recorded(letter_f(), {.z_axis = beam::ZAxis::positive});
  const auto &x = sound.channels.at(0), &y = sound.channels.at(1), &z = sound.channels.at(2);
  int jumps = 0;
  for (size_t i = 1; i < sound.size(); ++i) {
    if (std::hypot(x[i] - x[i - 1], y[i] - y[i - 1]) < 0.05) continue;
    ++jumps;
    CHECK(z[i - 1] + z[i] == 0);
  }
  CHECK(jumps > 1);
  CHECK(std::ranges::count(z, 1.0) > 0.9 * sound.size());
  const Sound inverted = recorded(letter_f(), {.z_axis = beam::ZAxis::negative});
  CHECK(std::ranges::equal(z, inverted.channels.at(2),
                           [](double a, double b) { return a + b == 1; }));
}

TEST_CASE("for an AC-coupled card, a lopsided picture has no mean") {
  VectorList list = zigzags(60);
  list.vectors.push_back(beam_line(0, 479, 300, 479));
  const auto offset = [&](bool ac_coupled) {
    const Sound sound = recorded(list, {.ac_coupled = ac_coupled});
    const auto mean = [&](int channel) {
      return std::reduce(sound.channels[channel].begin(), sound.channels[channel].end()) /
             sound.size();
    };
    return std::hypot(mean(0), mean(1));
  };
  CHECK(offset(false) > 0.05);
  CHECK(offset(true) < 0.001);
}

TEST_CASE("with nothing to draw, the beam keeps moving") {
  const std::vector<double> x = recorded({}, {}).channels[0];
  CHECK(std::ranges::max(x) - std::ranges::min(x) > 1.7);
}

TEST_CASE("no picture holds the beam on one spot") {
  const auto repeated = [](size_t count, const Vector& vector) {
    return VectorList{.vectors = std::vector(count, vector)};
  };
  const Vector dot = beam_line(99, 99, 99, 99);
  const std::vector<VectorList> lists = {repeated(1, dot),
                                         repeated(5000, dot),
                                         repeated(300, beam_line(99, 99, 100, 99)),
                                         {.vectors = {dot, beam_line(500, 400, 500, 400)}},
                                         letter_f()};
  for (const beam::BeamSettings& settings : std::vector<beam::BeamSettings>{
           {}, {.z_axis = beam::ZAxis::positive}, {.ac_coupled = true}, {.sample_rate = 22'050}}) {
    for (const VectorList& list : lists) {
      const Sound sound = recorded(list, settings);
      CHECK(sound.size() == settings.sample_rate / 35);
      std::map<std::pair<long, long>, size_t> visits;
      size_t most = 0;
      for (size_t i = 0; i < sound.size(); ++i) {
        const auto spot = [&](int channel) {
          return std::lround(100 * sound.channels[channel][i]);
        };
        most = std::max(most, ++visits[{spot(0), spot(1)}]);
      }
      CHECK(most < sound.size() / 20);
    }
  }

  const Sound sound = recorded(repeated(1, dot), {});
  CHECK(std::ranges::count_if(sound.channels[0], [](double x) {
          return std::abs(x - 0.9 * (2 * 99 / 639.0 - 1)) < 0.0001;
        }) > 50);
}

const beam::SoundCards kCards{.driver = "pipewire",
                              .cards = {{"Speakers", {48'000, 2}},
                                        {"Interface", {96'000, 4}},
                                        {"Interface 5.1", {192'000, 6}},
                                        {"Without a server"}},
                              .default_name = "Speakers"};

TEST_CASE("a card is played in its own format, or refused if Z would be mixed into X and Y") {
  beam::SoundCards cards = kCards;
  const auto format = [&](const char* name, int channels) {
    return cards.format_for(cards.named(name), {192'000, channels});
  };
  CHECK(format("speak", 2) == beam::SoundFormat{48'000, 2});
  CHECK(format("Interface", 2) == beam::SoundFormat{96'000, 2});
  CHECK(format("Interface", 4) == beam::SoundFormat{96'000, 4});
  CHECK(format("server", 4) == beam::SoundFormat{192'000, 4});
  CHECK(refusal([&] { format("speak", 4); }) == Mentions{"has 2 channels, and --z-axis needs 4"});
  CHECK(refusal([&] { format("face", 2); }) == Mentions{"more than one"});
  cards.driver = "pulseaudio";
  CHECK(refusal([&] { format("Interface", 4); }) == Mentions{"would mix --z-axis"});
  CHECK(format("5.1", 4) == beam::SoundFormat{192'000, 6});
}

TEST_CASE("a game gets only a card that is known not to be the scope's") {
  beam::SoundCards cards = kCards;
  CHECK(cards.card_for_game(cards.named("Interface")) == "Speakers");
  CHECK_FALSE(cards.card_for_game(cards.named("Speakers")));
  for (const char* unknown : {"", "System default"}) {
    cards.default_name = unknown;
    CHECK_FALSE(cards.card_for_game(cards.named("Interface")));
  }
}

/// SDL's driver that plays into a file.
struct DiskAudio {
  DiskAudio() {
    ::setenv("SDL_AUDIODRIVER", "disk", 1);
    ::setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
  }

  ScratchFolder folder;
  std::filesystem::path file = folder / "card.raw";
};

TEST_CASE_FIXTURE(DiskAudio, "the card plays whole frames without a gap, from opening to closing") {
  // A card is played at its own rate, and SDL 3's disk driver says that it has this one.
  const beam::BeamSettings settings{.refresh = 50, .sample_rate = 44'100};
  const std::string border = recorded({}, settings).data;
  const std::string first = recorded(letter_f(), settings).data;
  const std::string second = recorded(zigzags(9), settings).data;
  const auto let_it_play = [&] {
    const size_t enough = file_size(file) + 5 * first.size();
    for (int i = 0; i < 3000 && file_size(file) < enough; ++i)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
  };
  auto scope =
      beam::open_scope("System", settings, {}, [](const std::string& warning) { FAIL(warning); });
  let_it_play();
  scope->present(letter_f());
  let_it_play();
  scope->present(zigzags(9));
  scope->finish();
  let_it_play();
  scope.reset();

  const std::string played = read_file(file);
  std::string_view rest = std::string_view(played).substr(played.find(border));
  CHECK(played.find_first_not_of('\0') >= played.size() - rest.size());
  for (const std::string& frame : {border, first, second}) {
    int repeats = 0;
    for (; rest.starts_with(frame); ++repeats) rest.remove_prefix(frame.size());
    CHECK(repeats >= 2);
  }
  // Closing may cut the last frame short.
  CHECK(second.starts_with(rest.substr(0, rest.find_last_not_of('\0') + 1)));
}

TEST_CASE_FIXTURE(DiskAudio, "without a card's name nothing is played, and the cards are listed") {
  for (const auto& [name, cause] : {std::pair{"", "name the scope's sound card"},
                                    {" ", "name the scope's sound card"},
                                    {"Theremin", "no sound card has \"Theremin\""}}) {
    const std::string card = name;
    const std::string message = refusal([&] { beam::open_scope(card, {}, {}, {}); });
    CHECK(message == Mentions{cause});
    CHECK(message == Mentions{"The cards are:\n  System"});
  }
  CHECK_FALSE(exists(file));
  CHECK_FALSE(beam::sound_card_for_game("System"));
}

}  // namespace
}  // namespace vecdoom::test

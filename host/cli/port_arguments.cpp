#include "cli/port_arguments.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <filesystem>
#include <span>

#include "base/error.hpp"

namespace vecdoom::cli {
namespace {

enum class Takes : uint8_t { nothing, word, number, optional_number, files, map };

struct PortFlag {
  std::string_view name;
  Takes takes = Takes::nothing;
  std::string_view ours;  // empty for one that goes to the engine
  int least = 0;
  int most = 65535;
};

// clang-format off
constexpr auto kPortFlags = std::to_array<PortFlag>({
    {"-iwad", Takes::word, "--iwad"}, {"-file", Takes::files, "--file"},
    {"-merge", Takes::files, "--file"}, {"-deh", Takes::files, "--deh"},
    {"-warp", Takes::map, "--warp"}, {"-playdemo", Takes::word, "--demo"},
    {"-fullscreen", Takes::nothing, "--full-screen"},
    // The game
    {"-skill", Takes::number, "", 0, 5}, {"-episode", Takes::number, "", 1, 9},
    {"-loadgame", Takes::number, "", 0, 99}, {"-record", Takes::word}, {"-longtics"},
    {"-nomonsters"}, {"-fast"}, {"-respawn"}, {"-pistolstart"}, {"-turbo", Takes::optional_number},
    {"-gameversion", Takes::word}, {"-complevel", Takes::word}, {"-savedir", Takes::word},
    {"-nosound"}, {"-nosfx"}, {"-nomusic"}, {"-nomouse"}, {"-window"}, {"-nofullscreen"},
    // The network
    {"-server"}, {"-privateserver"}, {"-connect", Takes::word}, {"-autojoin"},
    {"-port", Takes::number, "", 1}, {"-nodes", Takes::number, "", 1, 4},
    {"-servername", Takes::word}, {"-deathmatch"}, {"-altdeath"}, {"-solo-net"}, {"-avg"},
    {"-timer", Takes::number}, {"-dup", Takes::number}, {"-extratics", Takes::number}, {"-oldsync"},
});
// clang-format on

bool is_number(std::string_view word) {
  constexpr size_t kMostDigits = 9;
  return !word.empty() && word.size() <= kMostDigits &&
         word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// A misspelt command is no file, and is better reported as a command.
bool means_play(std::string_view first) {
  constexpr std::array<std::string_view, 4> kNotOfPlay{"-h", "--help", "--version", "--help-all"};
  if (first.starts_with('-')) return std::ranges::count(kNotOfPlay, first) == 0;
  return first.find_first_of("./") != std::string_view::npos;
}

/// -o and -h are ours, and -o may have its file joined to it.
bool is_port_flag(std::string_view word) {
  return word.size() > 2 && word[0] == '-' && std::isalpha(static_cast<uint8_t>(word[1])) != 0 &&
         (word[1] != 'o' || boost::iequals(word, "-oldsync"));
}

/// Of the words that follow a flag.
size_t count_values(const PortFlag& flag, std::span<const std::string> rest) {
  const size_t plain =
      std::ranges::find_if(rest, [](auto& word) { return word.starts_with('-'); }) - rest.begin();
  const size_t numbers = std::ranges::find_if_not(rest, is_number) - rest.begin();
  if (flag.takes == Takes::nothing) return 0;
  if (flag.takes == Takes::optional_number) return std::min<size_t>(numbers, 1);
  if (flag.takes == Takes::number &&
      (numbers == 0 || std::stoi(rest[0]) < flag.least || std::stoi(rest[0]) > flag.most)) {
    fail("{} needs a number from {} to {}", flag.name, flag.least, flag.most);
  }
  if (plain == 0) fail("{} needs a value after it", flag.name);
  if (flag.takes == Takes::files) return plain;
  return flag.takes == Takes::map && numbers >= 2 ? 2 : 1;
}

std::string map_of(std::span<const std::string> values) {
  if (values.size() == 2) return fmt::format("E{}M{}", std::stoi(values[0]), std::stoi(values[1]));
  return is_number(values[0]) ? std::to_string(std::stoi(values[0])) : values[0];
}

/// Returns how many of the `rest` it has used.
size_t translate(const std::string& word, std::span<const std::string> rest, CommandLine& line) {
  const auto* flag = std::ranges::find_if(
      kPortFlags, [&](const PortFlag& known) { return boost::iequals(known.name, word); });
  if (flag == kPortFlags.end()) {
    fail(
        "{} is not a flag that vecdoom knows: see `vecdoom play --help`, or put it after -- for "
        "the engine",
        word);
  }
  const std::span values = rest.first(count_values(*flag, rest));
  std::vector<std::string>& into = flag->ours.empty() ? line.engine_arguments : line.words;
  into.emplace_back(flag->ours.empty() ? flag->name : flag->ours);
  if (flag->takes == Takes::map) {
    into.push_back(map_of(values));
  } else {
    into.insert(into.end(), values.begin(), values.end());
  }
  return values.size();
}

}  // namespace

CommandLine read_port_arguments(std::vector<std::string> words) {
  if (words.empty() || means_play(words[0])) words.insert(words.begin(), "play");
  if (words[0] != "play" && words[0] != "record") return {std::move(words)};

  // CLI11 cannot be left to find the "--": a list such as --file swallows it.
  const auto mark = std::ranges::find(words, "--");
  const std::span<const std::string> ours(words.begin(), mark);
  CommandLine line;
  if (mark != words.end()) line.engine_arguments.assign(mark + 1, words.end());
  for (size_t at = 0; at < ours.size(); ++at) {
    if (is_port_flag(ours[at])) {
      at += translate(ours[at], ours.subspan(at + 1), line);
    } else {
      line.words.push_back(ours[at]);
    }
  }
  return line;
}

}  // namespace vecdoom::cli

#include "sources/game/menu/preferences.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>

#include "base/files.hpp"
#include "base/log.hpp"

namespace vecdoom::game {
namespace {

IniText read_ini(const std::filesystem::path& file) {
  constexpr size_t kLargest = 1 << 20;
  if (!exists(file)) return IniText("");
  if (is_regular_file(file) && file_size(file) > kLargest) fail("{}: is over 1 MiB", file.string());
  std::string text = read_file(file);
  if (text.find('\0') != std::string::npos)
    fail("{}: is not text; save it as UTF-8", file.string());
  return IniText(std::move(text));
}

/// Levenshtein's distance: how many letters must be added, dropped or changed.
size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 0; i < to.size(); ++i) {
      const size_t changed = diagonal + (letter != to[i]);
      diagonal = std::exchange(row[i + 1], std::min({changed, row[i] + 1, row[i + 1] + 1}));
    }
  }
  return row.back();
}

std::string_view key_of(std::string_view name) {
  return name.substr(name.find('.') + 1);
}

std::string suggestion_for(std::string_view name, const std::vector<std::string>& known_names) {
  constexpr size_t kMostTypos = 2;
  const auto typos = [&](const std::string& known) {
    return edit_distance(key_of(name), key_of(known));
  };
  const auto nearest = std::ranges::min_element(known_names, {}, typos);
  if (nearest == known_names.end() || typos(*nearest) > kMostTypos) return "";
  return fmt::format("; did you mean {}, under [{}]?", key_of(*nearest),
                     nearest->substr(0, nearest->find('.')));
}

/// A number with a decimal point or a decimal comma.
std::optional<double> parse_number(std::string text) {
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + text.starts_with('+'), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

bool means(const std::string& written, std::string_view word) {
  static const std::multimap<std::string_view, std::string_view> kSynonyms = {
      {"on", "yes"}, {"on", "true"}, {"on", "1"}, {"off", "no"}, {"off", "false"}, {"off", "0"}};
  const auto [first, last] = kSynonyms.equal_range(word);
  return boost::iequals(written, word) || std::any_of(first, last, [&](const auto& synonym) {
           return boost::iequals(written, synonym.second);
         });
}

}  // namespace

Preferences::Preferences(std::filesystem::path file, WarningSink warn)
    : file_(std::move(file)), warn_(without_flooding(std::move(warn))), text_(read_ini(file_)) {
  for (const size_t line : text_.unreadable_lines()) {
    warn_at(line, "is ignored: it is neither `name = value` nor `[section]`");
  }
  std::map<std::string_view, size_t> lines;
  for (const IniText::Entry& entry : text_.entries()) {
    if (const size_t earlier = std::exchange(lines[entry.name], entry.line); earlier != 0) {
      warn_at(earlier, fmt::format("is ignored: line {} sets {} again", entry.line, entry.name));
    }
  }
}

std::optional<std::string> Preferences::find(const std::string& name) const {
  const IniText::Entry* entry = text_.find(name);
  return entry == nullptr ? std::nullopt : std::optional(entry->value);
}

void Preferences::set(const std::string& name, const std::string& value) {
  text_ = IniText(text_.with(name, value));
  if (file_.empty()) return;
  try {
    write_file(file_, read_ini(file_).with(name, value));
    failure_.clear();
  } catch (const std::exception& error) {
    failure_ = error.what();
    warn_(failure_);
  }
}

void Preferences::complain_of_others(const std::vector<std::string>& known_names) const {
  size_t unknown = 0;
  for (const IniText::Entry& entry : text_.entries()) {
    if (std::ranges::count(known_names, entry.name) != 0) continue;
    warn_at(entry.line, fmt::format("there is no setting {}{}", entry.name,
                                    suggestion_for(entry.name, known_names)));
    if (++unknown > kMostWarningsAMinute) return;
  }
}

void Preferences::complain(const std::string& name, const std::string& cause) const {
  if (const IniText::Entry* entry = text_.find(name)) {
    warn_at(entry->line, fmt::format("{}: {}", name, cause));
  }
}

void Preferences::warn_at(size_t line, const std::string& problem) const {
  warn_(fmt::format("{}: line {}: {}", file_.string(), line, problem));
}

std::string Option::text() const {
  return words.empty() ? fmt::format("{:g}", value) : words.at(static_cast<size_t>(value));
}

void Option::load(const Preferences& preferences) {
  const std::optional<std::string> kept = preferences.find(name);
  if (!kept) return;
  // A comment mark with nothing after it is left in a value, since it may name a key.
  const std::string written = boost::trim_right_copy_if(*kept, boost::is_any_of(" \t;#"));
  const std::string quoted = written.empty() ? "nothing" : written;
  if (!words.empty()) {
    const auto word = std::ranges::find_if(
        words, [&](const std::string& known) { return means(written, known); });
    if (word == words.end()) {
      return preferences.complain(name,
                                  fmt::format("{} is none of {}", quoted, fmt::join(words, ", ")));
    }
    value = static_cast<double>(word - words.begin());
    return;
  }
  // A label such as "Persistence, ms" gives the unit, which may be written too.
  const size_t comma = label.find(", ");
  const std::string unit = comma == std::string::npos ? "" : label.substr(comma + 2);
  const std::optional<double> number =
      parse_number(boost::trim_copy(boost::ierase_last_copy(written, unit)));
  if (number && *number >= least && *number <= most) {
    value = *number;
  } else {
    preferences.complain(name, fmt::format("{} is no number from {} to {}", quoted, least, most));
  }
}

void Option::move(int direction) {
  const auto count = static_cast<double>(words.size());
  value = words.empty() ? std::clamp((std::round(value / step) + direction) * step, least, most)
                        : std::fmod(value + direction + count, count);
}

}  // namespace vecdoom::game

#include "sources/game/menu/preferences.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/property_tree/ini_parser.hpp>
#include <cmath>
#include <sstream>

#include "base/files.hpp"

namespace vecdoom::game {
namespace {

boost::property_tree::ptree read_ini(const std::filesystem::path& file) try {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::string text = exists(file) ? read_file(file) : "";
  std::istringstream stream(
      text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
  boost::property_tree::ptree tree;
  boost::property_tree::read_ini(stream, tree);
  return tree;
} catch (const boost::property_tree::ini_parser_error& error) {
  fail("{}: line {}: {}", file.string(), error.line(), error.message());
}

}  // namespace

Preferences::Preferences(std::filesystem::path file, WarningSink warn)
    : file_(std::move(file)), warn_(std::move(warn)) {
  for (const auto& [section, entries] : read_ini(file_)) {
    for (const auto& [name, value] : entries)
      values_[fmt::format("{}.{}", section, name)] = value.data();
  }
}

std::optional<std::string> Preferences::find(const std::string& name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

void Preferences::set(const std::string& name, const std::string& value) {
  values_[name] = value;
  if (file_.empty()) return;
  try {
    boost::property_tree::ptree tree = read_ini(file_);
    tree.put(name, value);
    std::ostringstream text;
    boost::property_tree::write_ini(text, tree);
    write_file(file_, text.str());
    failure_.clear();
  } catch (const std::exception& error) {
    failure_ = error.what();
    warn_(failure_);
  }
}

void Preferences::complain(const std::string& name, const std::string& cause) const {
  warn_(fmt::format("{}: {}: {}", file_.string(), name, cause));
}

std::string Option::text() const {
  return words.empty() ? fmt::format("{:g}", value) : words.at(static_cast<size_t>(value));
}

void Option::load(const Preferences& preferences) {
  const std::optional<std::string> kept = preferences.find(name);
  if (!kept) return;
  if (!words.empty()) {
    const auto word = std::ranges::find_if(
        words, [&](const std::string& known) { return boost::iequals(known, *kept); });
    if (word != words.end()) {
      value = static_cast<double>(word - words.begin());
    } else {
      preferences.complain(name, fmt::format("{} is none of {}", *kept, fmt::join(words, ", ")));
    }
    return;
  }
  double number = 0;
  std::istringstream stream(*kept);
  if (stream >> number && stream.eof() && number >= least && number <= most) {
    value = number;
  } else {
    preferences.complain(name, fmt::format("{} is no number from {} to {}", *kept, least, most));
  }
}

void Option::move(int direction) {
  const auto count = static_cast<double>(words.size());
  value = words.empty() ? std::clamp((std::round(value / step) + direction) * step, least, most)
                        : std::fmod(value + direction + count, count);
}

}  // namespace vecdoom::game

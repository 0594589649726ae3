#include "sources/game/menu/ini_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

namespace vecdoom::game {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";  // as in text that is pasted from a web page

std::string_view without_blanks(std::string_view text) {
  for (size_t before = kNowhere; text.size() != before;) {
    before = text.size();
    for (const std::string_view blank : std::array<std::string_view, 3>{" ", "\t", kNoBreakSpace}) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

bool starts_with_comment_mark(std::string_view text) {
  return text.starts_with(';') || text.starts_with('#');
}

/// ; and # are also names of keys on the keyboard, as in `use = ;, E`. So one of them starts a
/// comment only if more than a comma or another comment follows it.
std::string_view without_comment(std::string_view value) {
  if (value.starts_with('"') || value.starts_with('\'')) {
    const size_t end = value.find(value.front(), 1) + 1;  // 0 if the quote is a key's name
    const std::string_view next = without_blanks(value.substr(end));
    if (next.empty() || starts_with_comment_mark(next)) return value.substr(0, end);
  }
  for (size_t at = 0; (at = value.find_first_of(";#", at)) != kNowhere; ++at) {
    const std::string_view after = value.substr(at + 1);
    const std::string_view next = without_blanks(after);
    const bool is_key = next.empty() || next.starts_with(',') ||
                        (starts_with_comment_mark(next) && !starts_with_comment_mark(after));
    if (!is_key) return value.substr(0, at);
  }
  return value;
}

/// Without quotes around it, and with ordinary spaces.
std::string plain_text(std::string_view text) {
  const bool is_quoted = text.size() >= 2 && text.front() == text.back() &&
                         (text.front() == '"' || text.front() == '\'');
  if (is_quoted) text = without_blanks(text.substr(1, text.size() - 2));
  return boost::replace_all_copy(std::string(text), kNoBreakSpace, " ");
}

/// "Mouse speed" and "mouse-speed" are mouse_speed.
std::string plain_name(std::string_view written) {
  std::string name;
  for (const unsigned char letter : plain_text(without_blanks(written))) {
    name += letter == ' ' || letter == '-' ? '_' : static_cast<char>(std::tolower(letter));
  }
  return name;
}

}  // namespace

IniText::IniText(std::string text) : text_(std::move(text)) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string_view rest = text_;
  if (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());
  for (size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    read_line(line, number);
    rest.remove_prefix(line.size());
    if (rest.starts_with('\r')) rest.remove_prefix(1);
    if (rest.starts_with('\n')) rest.remove_prefix(1);
  }
}

void IniText::read_line(std::string_view line, size_t number) {
  const size_t line_end = offset_of(line) + line.size();
  line = without_blanks(line);
  if (line.empty() || starts_with_comment_mark(line) || line.starts_with("//")) return;

  if (const size_t close = line.find(']'); line.starts_with('[') && close != kNowhere) {
    sections_.push_back({plain_name(line.substr(1, close - 1)), line_end});
    const std::string_view after = without_blanks(line.substr(close + 1));
    if (!after.empty() && !starts_with_comment_mark(after)) unreadable_lines_.push_back(number);
    return;
  }
  const size_t sign = line.find_first_of("=:");
  if (sign == kNowhere || sign == 0) return unreadable_lines_.push_back(number);

  std::string name = plain_name(line.substr(0, sign));
  if (!sections_.empty()) {
    name = fmt::format("{}.{}", sections_.back().name, name);
    sections_.back().end = line_end;
  }
  const std::string_view value =
      without_blanks(without_comment(without_blanks(line.substr(sign + 1))));
  entries_.push_back({std::move(name), plain_text(value), number, offset_of(value),
                      offset_of(value) + value.size()});
}

const IniText::Entry* IniText::find(std::string_view name) const {
  const auto found = std::ranges::find(entries_.rbegin(), entries_.rend(), name, &Entry::name);
  return found == entries_.rend() ? nullptr : &*found;
}

std::string IniText::with(std::string_view name, std::string_view value) const {
  std::string text = text_;
  if (const Entry* entry = find(name)) {
    // An empty value is found straight after the sign, but a new one goes after the space there.
    if (entry->value.empty() && text.substr(entry->value_start, 1) == " " &&
        !starts_with_comment_mark(
            without_blanks(std::string_view(text).substr(entry->value_start)))) {
      return text.insert(entry->value_start + 1, value);
    }
    const bool touches_comment = starts_with_comment_mark(text.substr(entry->value_end, 1));
    return text.replace(entry->value_start, entry->value_end - entry->value_start,
                        fmt::format("{}{}", value, touches_comment ? " " : ""));
  }

  const std::string_view line_break = text.find("\r\n") != kNowhere ? "\r\n" : "\n";
  const std::string_view section = name.substr(0, name.find('.'));
  const std::string line = fmt::format("{} = {}", name.substr(section.size() + 1), value);
  const auto found =
      std::ranges::find(sections_.rbegin(), sections_.rend(), section, &Section::name);
  if (found != sections_.rend()) {
    return text.insert(found->end, fmt::format("{}{}", line_break, line));
  }
  if (!text.empty() && !text.ends_with('\n')) text += line_break;
  if (!text.empty()) text += line_break;
  return text + fmt::format("[{1}]{0}{2}{0}", line_break, section, line);
}

}  // namespace vecdoom::game

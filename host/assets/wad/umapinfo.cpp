#include "assets/wad/umapinfo.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <unordered_map>
#include <utility>

namespace vecdoom::wad {
namespace {

/// A word, a number or the inside of a quoted string.
struct InfoValue {
  std::string_view text;
  bool quoted = false;

  bool is(std::string_view keyword) const { return !quoted && boost::iequals(text, keyword); }
};

class InfoScanner {
 public:
  explicit InfoScanner(const Lump& lump)
      : lump_(lump), text_(reinterpret_cast<const char*>(lump.bytes.data()), lump.bytes.size()) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (text_.starts_with(kByteOrderMark)) at_ = kByteOrderMark.size();
  }

  bool at_end() {
    skip_blanks();
    return at_ == text_.size();
  }

  /// Consumes `mark` if it comes next.
  bool accept(char mark) {
    if (at_end() || text_[at_] != mark) return false;
    ++at_;
    return true;
  }

  void expect(char mark) {
    if (!accept(mark)) refuse(fmt::format("expected '{}'", mark));
  }

  InfoValue value() {
    if (accept('"')) return {rest_of_string(), true};
    const size_t start = at_;
    while (at_ < text_.size() && !is_blank(text_[at_]) && !is_mark(text_[at_])) ++at_;
    if (at_ == start) refuse("expected a word, a number or a string");
    return {text_.substr(start, at_ - start)};
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    const auto line = 1 + std::ranges::count(text_.substr(0, at_), '\n');
    lump_.refuse(fmt::format("line {}: {}", line, cause));
  }

 private:
  static bool is_blank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }
  static bool is_mark(char letter) {
    return std::string_view("{}=,\"/").find(letter) != std::string_view::npos;
  }

  void skip_blanks() {
    while (at_ < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      if (rest.starts_with("//")) {
        skip_comment("\n");
      } else if (rest.starts_with("/*")) {
        skip_comment("*/");
      } else if (is_blank(rest.front())) {
        ++at_;
      } else {
        return;
      }
    }
  }

  void skip_comment(std::string_view ending) {
    const size_t found = text_.find(ending, at_ + 2);
    at_ = found == std::string_view::npos ? text_.size() : found + ending.size();
  }

  std::string_view rest_of_string() {
    size_t end = at_;
    while (end < text_.size() && text_[end] != '"') end += text_[end] == '\\' ? 2 : 1;
    if (end >= text_.size()) refuse("a string has no closing quote");
    const size_t start = std::exchange(at_, end + 1);
    return text_.substr(start, end - start);
  }

  const Lump& lump_;
  std::string_view text_;
  size_t at_ = 0;
};

/// Reads `map NAME { key = value, value ... }`. Keys that bear on nothing we draw are skipped.
MapInfo read_map_entry(InfoScanner& scanner) {
  if (!scanner.value().is("map")) scanner.refuse("expected 'map'");
  MapInfo info{.map = Name(scanner.value().text)};
  scanner.expect('{');
  while (!scanner.accept('}')) {
    const InfoValue key = scanner.value();
    scanner.expect('=');
    const InfoValue first = scanner.value();
    while (scanner.accept(',')) scanner.value();

    const Name lump = first.quoted ? Name(first.text) : Name();  // unquoted, it is `clear`
    if (key.is("skytexture")) info.sky = lump;
    if (key.is("levelpic")) info.title_picture = lump;
    if (key.is("levelname")) info.level_name = first.text;
    if (key.is("episode")) info.episode_picture = lump;
  }
  return info;
}

}  // namespace

std::vector<MapInfo> read_umapinfo(const Archive& archive, const WarningSink& warn) {
  std::vector<MapInfo> entries;
  std::unordered_map<Name, size_t> places;
  for (const Lump& lump : archive.lumps()) {
    if (lump.name != Name("UMAPINFO")) continue;
    try {
      for (InfoScanner scanner(lump); !scanner.at_end();) {
        const MapInfo info = read_map_entry(scanner);
        const auto [place, is_new] = places.try_emplace(info.map, entries.size());
        (is_new ? entries.emplace_back() : entries[place->second]) = info;
      }
    } catch (const Error& error) {
      warn(error.what());
    }
  }
  return entries;
}

}  // namespace vecdoom::wad

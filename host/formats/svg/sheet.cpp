#include "formats/svg/sheet.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "formats/svg/values.hpp"

namespace vecdoom::svg {
namespace {

std::string without_comments(std::string_view text) {
  std::string kept;
  for (size_t open = text.find("/*"); open != std::string_view::npos; open = text.find("/*")) {
    kept += text.substr(0, open);
    const size_t close = text.find("*/", open + 2);
    text.remove_prefix(close == std::string_view::npos ? text.size() : close + 2);
  }
  return kept += text;
}

/// Removes and returns the text up to a letter, and removes that too.
std::string_view take_until(std::string_view& text, std::string_view letters) {
  const std::string_view taken = text.substr(0, find_outside(text, letters));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return trimmed(taken);
}

std::string_view take_name(std::string_view& text) {
  const auto end = std::ranges::find_if_not(text, [](uint8_t letter) {
    return std::isalnum(letter) || letter == '-' || letter == '_' || letter >= 0x80;
  });
  const std::string_view name(text.begin(), end);
  text.remove_prefix(name.size());
  return name;
}

std::string has_word(std::string_view attribute, std::string_view word) {
  // The first test is a quick way to rule out most elements.
  return fmt::format(
      "contains(@{0},'{1}') and contains(concat(' ',normalize-space(@{0}),' '),' {1} ')", attribute,
      word);
}

/// Each of these returns an XPath condition, or "" for what it does not know.
std::string attribute_test(std::string_view text) {
  const std::string_view name = take_name(text);
  if (name.empty() || !std::isalpha(uint8_t(name.front()))) return {};
  if (text.empty()) return fmt::format("@{}", name);
  const std::string_view relation = take_until(text, "=");
  std::string_view value = trimmed(text);
  if (value.size() > 1 && (value[0] == '"' || value[0] == '\''))
    value = value.substr(1, value.size() - 2);
  if (value.find('\'') != std::string_view::npos) return {};
  if (relation.empty()) return fmt::format("@{}='{}'", name, value);
  if (relation == "~") return has_word(name, value);
  if (relation == "^") return fmt::format("starts-with(@{},'{}')", name, value);
  if (relation == "*") return fmt::format("contains(@{},'{}')", name, value);
  return {};
}

std::string pseudo_class_test(std::string_view& text) {
  const std::string_view name = take_name(text);
  if (name == "root") return "not(parent::*)";
  if (name == "first-child") return "not(preceding-sibling::*[1])";
  if (name == "last-child") return "not(following-sibling::*[1])";
  if (name == "hover" || name == "focus" || name == "active") return "false()";
  if (name != "nth-child" || !text.starts_with('(')) return {};
  text.remove_prefix(1);
  const std::string_view place = take_until(text, ")");
  if (place == "odd" || place == "even")
    return fmt::format("count(preceding-sibling::*) mod 2={:d}", place == "even");
  if (place.empty() || place.find_first_not_of("0123456789") != std::string_view::npos) return {};
  return fmt::format("count(preceding-sibling::*)+1={}", place);
}

/// Takes one condition on an element from the front of a selector.
std::string take_test(std::string_view& text, Selector& selector) {
  if (std::isalpha(uint8_t(text.front()))) {
    ++selector.specificity[2];
    return fmt::format("self::{}", take_name(text));
  }
  const char mark = text.front();
  text.remove_prefix(1);
  if (mark == '*') return "true()";
  ++selector.specificity[mark == '#' ? 0 : 1];
  if (mark == '#') return fmt::format("@id='{}'", take_name(text));
  if (mark == '.') return has_word("class", take_name(text));
  if (mark == '[') return attribute_test(take_until(text, "]"));
  return mark == ':' ? pseudo_class_test(text) : "";
}

/// The XPath step for a combinator.
std::string_view step_for(std::string_view combinator) {
  if (combinator.empty()) return "/descendant::*";
  if (combinator == ">") return "/*";
  if (combinator == "+") return "/following-sibling::*[1]";
  return combinator == "~" ? "/following-sibling::*" : "";
}

}  // namespace

std::vector<Declaration> parse_declarations(std::string_view text) {
  const std::string plain = without_comments(text);
  std::vector<Declaration> declarations;
  for (std::string_view rest : split(plain, ";")) {
    const std::string_view property = take_until(rest, ":");
    const std::string_view value = take_until(rest, "!");
    if (value.empty()) continue;
    declarations.push_back({property.starts_with("--") ? std::string(property) : lowered(property),
                            std::string(value), lowered(trimmed(rest)) == "important"});
  }
  return declarations;
}

std::vector<Rule> parse_sheet(std::string_view text) {
  const std::string plain = without_comments(text);
  std::vector<Rule> rules;
  for (std::string_view rest = trimmed(plain); !rest.empty(); rest = trimmed(rest)) {
    const size_t end = find_outside(rest, "{};");
    const bool has_block = rest.substr(end).starts_with('{');
    const std::string_view head = take_until(rest, "{};");
    // The rules within are read as if they stood alone, and their closing brace as an empty head.
    if (!has_block || head == "@media screen" || head == "@media all") continue;
    const std::string_view block = take_until(rest, "}");
    if (head.starts_with('@')) continue;
    const std::vector<std::string_view> selectors = split(head, ",");
    rules.push_back({{selectors.begin(), selectors.end()}, parse_declarations(block)});
  }
  return rules;
}

std::optional<Selector> parse_selector(std::string_view text) {
  constexpr int kMostTests = 32;
  Selector selector{.xpath = std::string(step_for(""))};
  for (int tests = 0; !text.empty(); ++tests) {
    if (const size_t gap = text.find_first_not_of(" \t\r\n>+~"); gap != 0) {
      const std::string_view step = step_for(trimmed(text.substr(0, gap)));
      if (step.empty() || gap == std::string_view::npos) return std::nullopt;
      selector.xpath += step;
      text.remove_prefix(gap);
    }
    const std::string test = take_test(text, selector);
    if (test.empty() || tests == kMostTests) return std::nullopt;
    selector.xpath += fmt::format("[{}]", test);
  }
  return selector;
}

}  // namespace vecdoom::svg

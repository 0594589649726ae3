#include "formats/svg/sheet.hpp"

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

}  // namespace vecdoom::svg

#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The syntax of CSS.
namespace vecdoom::svg {

struct Declaration {
  std::string property;
  std::string value;
  bool important = false;
};

/// What stands in a `style` attribute, or between a rule's braces.
std::vector<Declaration> parse_declarations(std::string_view text);

struct Rule {
  std::vector<std::string> selectors;
  std::vector<Declaration> declarations;
};

/// The rules that hold on any screen, in order.
std::vector<Rule> parse_sheet(std::string_view text);

}  // namespace vecdoom::svg

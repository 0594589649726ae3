#include "sources/game/launcher/options.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

namespace vecdoom::game {

std::vector<std::string>::const_iterator Options::find(std::string_view flag) const {
  return std::ranges::find_if(arguments,
                              [&](const std::string& word) { return boost::iequals(word, flag); });
}

std::optional<std::string> Options::value_of(std::string_view flag) const {
  const auto found = find(flag);
  if (found == arguments.end()) return std::nullopt;
  if (found + 1 == arguments.end()) fail("{} needs a value after it", flag);
  return found[1];
}

std::optional<std::string> Options::take_value(std::string_view flag) {
  std::optional<std::string> value = value_of(flag);
  if (value) arguments.erase(find(flag), find(flag) + 2);
  return value;
}

}  // namespace vecdoom::game

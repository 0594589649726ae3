#include "sources/game/launcher/options.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

namespace vecdoom::game {

std::vector<std::string>::const_iterator Options::find(std::string_view flag) const {
  return std::ranges::find_if(arguments,
                              [&](const std::string& word) { return boost::iequals(word, flag); });
}

}  // namespace vecdoom::game

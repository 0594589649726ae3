#include "cli/number_flag.hpp"

#include <fmt/format.h>

namespace vecdoom::cli {

CLI::Option* add_number(CLI::App& command, const NumberFlag& flag,
                        const std::function<void(const float&)>& set) {
  const CLI::Validator in_range(
      [flag](const std::string& text) {
        const float value = std::strtof(text.c_str(), nullptr);
        const bool fits = value >= flag.least && value <= flag.most;
        return fits ? std::string()
                    : fmt::format("{} is not a number from {} to {}", text, flag.least, flag.most);
      },
      "");
  const std::string help =
      fmt::format("{}, {} to {} (default: {})", flag.help, flag.least, flag.most, flag.usual);
  return command.add_option_function<float>(flag.name, set, help)->type_name("X")->check(in_range);
}

}  // namespace vecdoom::cli

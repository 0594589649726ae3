#pragma once

#include <fmt/format.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

namespace vecdoom {

/// Bad usage or input, or a missing resource. The message is for the user: it names file, place
/// and cause. The program prints it and exits with status 2.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

/// Receives what is wrong with an input but does not stop its use.
using WarningSink = std::function<void(const std::string&)>;

}  // namespace vecdoom

#pragma once

#include "base/error.hpp"

namespace vecdoom {

/// A frame is valid, but drawing it would take more time or memory than any frame is allowed.
class TooCostly : public Error {
 public:
  using Error::Error;
};

}  // namespace vecdoom

#pragma once

#include <string>

#include "frame/vector_list.hpp"

namespace vecdoom::pipeline {

/// What the budget left out, over many frames.
struct Omissions {
  size_t frames = 0;  // that lost anything
  std::array<size_t, kVectorKindNames.size()> vectors{};

  void add(const VectorList& list);
  std::string describe() const;
};

}  // namespace vecdoom::pipeline

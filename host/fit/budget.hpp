#pragma once

#include "frame/vector_list.hpp"

namespace vecdoom::fit {

/// A cost model. Taking vectors out of a list should not make it dearer.
class Budget {
 public:
  virtual ~Budget() = default;

  /// It is asked about ten times for a frame that must be thinned.
  virtual bool fits(const VectorList& list) = 0;
};

}  // namespace vecdoom::fit

#pragma once

#include "frame/vector_list.hpp"

namespace vecdoom::fit {

/// A cost model. Taking vectors out of a list should not make it dearer.
class Budget {
 public:
  virtual ~Budget() = default;

  /// May change the order within each kind, if that makes a list cheaper and its picture no
  /// different.
  virtual void arrange(VectorList& /*list*/) {}

  /// It is asked about ten times for a frame that must be thinned.
  virtual bool fits(const VectorList& list) = 0;
};

}  // namespace vecdoom::fit

#pragma once

#include "frame/visibility.hpp"
#include "protocol/checks.hpp"
#include "visibility_generated.h"

namespace vecdoom::protocol {

/// Turns lists of columns and spans into the regions of a Visibility, whose size is already set.
/// The work that a message can cause is bounded, however its lists are shared. Private to this
/// folder.
class RegionReader {
 public:
  using Columns = flatbuffers::Vector<const fb::Column*>;
  using Spans = flatbuffers::Vector<const fb::Span*>;

  explicit RegionReader(Visibility& frame) : frame_(frame) {}

  /// A region from x1 to x2, which are on the screen. With no list, every row is in it.
  Region from_columns(Field field, const Columns* columns, int x1, int x2);

  /// Regions just wide enough for their lists.
  Region from_columns(const Columns& columns);
  Region from_spans(const Spans& spans);

 private:
  Region add(Field field, int x1, int x2);

  Visibility& frame_;
  size_t span_pixels_ = 0;
};

}  // namespace vecdoom::protocol

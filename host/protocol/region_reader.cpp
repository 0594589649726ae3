#include "protocol/region_reader.hpp"

#include <algorithm>

namespace vecdoom::protocol {
namespace {

// Doom's visplanes overlap only on broken maps, and then by little.
constexpr size_t kMaxOverdraw = 8;

}  // namespace

Region RegionReader::add(Field field, int x1, int x2) {
  if (x2 < x1) return {};
  if (frame_.rows.size() > kMaxColumns) {
    fail("{}: the frame has more than {} columns in all", field, kMaxColumns);
  }
  return frame_.add_region(x1, x2);
}

Region RegionReader::from_columns(Field field, const Columns* columns, int x1, int x2) {
  const Region region = add(field, x1, x2);
  const std::span<Rows> rows = frame_.columns(region);
  const auto last_row = static_cast<int16_t>(frame_.size.height - 1);
  if (columns == nullptr) {
    std::ranges::fill(rows, Rows{0, last_row});
    return region;
  }
  read_all(field, columns, frame_.size.width, [&](const fb::Column& column) {
    Rows& run = rows[within<int>("x", column.x(), x1, x2) - x1];
    if (!run.empty()) fail("x: column {} is listed twice", column.x());
    run.top = within("top", column.top(), 0, last_row);
    run.bottom = within("bottom", column.bottom(), run.top, last_row);
    return run;
  });
  return region;
}

Region RegionReader::from_columns(const Columns& columns) {
  int x1 = frame_.size.width - 1;
  int x2 = 0;
  for (const fb::Column* column : columns) {
    x1 = std::clamp<int>(column->x(), 0, x1);
    x2 = std::clamp<int>(column->x(), x2, frame_.size.width - 1);
  }
  return from_columns("columns", &columns, x1, x2);
}

Region RegionReader::from_spans(const Spans& spans) {
  const Size size = frame_.size;
  int x1 = size.width;
  int x2 = -1;
  size_t pixels = 0;
  read_all("spans", &spans, size.area(), [&](const fb::Span& span) {
    x1 = std::min(x1, within<int>("x1", span.x1(), 0, size.width - 1));
    x2 = std::max(x2, within<int>("x2", span.x2(), span.x1(), size.width - 1));
    pixels += span.x2() - span.x1() + 1;
    return within<int>("y", span.y(), 0, size.height - 1);
  });
  span_pixels_ += pixels;
  if (span_pixels_ > kMaxOverdraw * size.area()) {
    fail("spans: the planes cover the screen more than {} times", kMaxOverdraw);
  }

  const Region region = add("spans", x1, x2);
  const std::span<Rows> columns = frame_.columns(region);
  for (const fb::Span* span : spans) {
    for (Rows& run : columns.subspan(span->x1() - x1, span->x2() - span->x1() + 1)) {
      run = {std::min(run.top, span->y()), std::max(run.bottom, span->y())};
    }
  }
  for (const Rows run : columns) pixels -= run.empty() ? 0 : run.bottom - run.top + 1;
  if (pixels != 0) fail("spans: they overlap, or leave a gap in a column; split the plane in two");
  return region;
}

}  // namespace vecdoom::protocol

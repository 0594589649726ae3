#include "vectorize/line_buffer.hpp"

#include "base/error.hpp"

namespace vecdoom::vectorize {

void LineBuffer::clear() {
  for (AppendBuffer<DrawnLine>& lines : lines_) lines.clear();
}

void LineBuffer::require_affordable() const {
  size_t count = 0;
  for (const AppendBuffer<DrawnLine>& lines : lines_) count += lines.size();
  if (count > kMostLines) fail("too costly to draw: the frame has over {} lines", kMostLines);
}

void LineBuffer::append_to(std::vector<DrawnLine>& out, float brightness) const {
  const size_t first = out.size();
  for (const AppendBuffer<DrawnLine>& lines : lines_) {
    out.insert(out.end(), lines.items().begin(), lines.items().end());
  }
  if (brightness == 1) return;
  for (size_t i = first; i < out.size(); ++i) out[i].style.brightness *= brightness;
}

}  // namespace vecdoom::vectorize

#include "sources/trace/trace_reader.hpp"

#include <strings.h>

#include <utility>

#include "formats/svg/vector_list.hpp"

namespace vecdoom {

TraceReader::TraceReader(const std::filesystem::path& path, const WarningSink& warn) {
  if (strcasecmp(path.extension().c_str(), ".svg") == 0) {
    drawing_ = svg::read_vector_list(path, warn);
  } else {
    frames_.emplace(path, warn);
  }
}

std::optional<protocol::AnyFrame> TraceReader::next() {
  if (!frames_) return std::exchange(drawing_, std::nullopt);
  std::optional<protocol::AnyFrame> frame = frames_->next();
  if (frame && std::holds_alternative<Visibility>(*frame))
    fail("{}: expected a Scene or a VectorList, found a Visibility", frames_->where());
  return frame;
}

}  // namespace vecdoom

#include "vectorize/faces.hpp"

#include <bit>
#include <tuple>

namespace vecdoom::vectorize {
namespace {

auto sort_key(const Wall* wall) {
  // Any order of the lines will do, and one of whole words is the quickest.
  return std::tuple(std::bit_cast<uint64_t>(wall->start), std::bit_cast<uint64_t>(wall->end),
                    wall->x1, wall);
}

bool continues(const Wall& left, const Wall& right) {
  const auto same_band = [&](Band Wall::*band) {
    return (left.*band).texture == (right.*band).texture &&
           (left.*band).anchor == (right.*band).anchor &&
           (left.*band).region.empty() == (right.*band).region.empty();
  };
  return right.x1 == left.x2 + 1 && right.start == left.start && right.end == left.end &&
         right.front == left.front && right.back == left.back &&
         right.window.empty() == left.window.empty() && std::ranges::all_of(kBands, same_band);
}

}  // namespace

std::span<const Face> Faces::find(const Visibility& visibility) {
  walls_.clear();
  for (const Wall& wall : visibility.walls) walls_.push_back(&wall);
  std::ranges::sort(walls_, {}, sort_key);

  faces_.clear();
  for (size_t first = 0, end = 1; first < walls_.size(); first = end++) {
    while (end < walls_.size() && continues(*walls_[end - 1], *walls_[end])) ++end;
    faces_.push_back({std::span(walls_).subspan(first, end - first),
                      static_cast<uint32_t>(walls_[first] - visibility.walls.data())});
  }
  std::ranges::sort(faces_, {}, &Face::owner);
  return faces_;
}

}  // namespace vecdoom::vectorize

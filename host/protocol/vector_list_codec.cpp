#include <algorithm>

#include "protocol/building.hpp"
#include "protocol/checks.hpp"
#include "protocol/codec.hpp"
#include "vector_list_generated.h"

namespace vecdoom::protocol {
namespace {

auto build_vector(Builder& out, const Vector& vector) {
  return fb::CreateVector(out, vector.x0, vector.y0, vector.x1, vector.y1, vector.color,
                          static_cast<fb::VectorKind>(vector.kind), vector.owner);
}

Vector read_vector(const fb::Vector& in, Size size) {
  const auto right = static_cast<int16_t>(size.width - 1);
  const auto bottom = static_cast<int16_t>(size.height - 1);
  return {.x0 = within("x0", in.x0(), 0, right),
          .y0 = within("y0", in.y0(), 0, bottom),
          .x1 = within("x1", in.x1(), 0, right),
          .y1 = within("y1", in.y1(), 0, bottom),
          .color = in.color(),
          .kind = read_enum("kind", in.kind(), VectorKind::sky),
          .owner = in.owner()};
}

}  // namespace

std::string encode(const VectorList& list) {
  Builder out;
  out.ForceDefaults(true);
  const fb::Tint tint(list.tint.color.red, list.tint.color.green, list.tint.color.blue,
                      list.tint.strength);
  const auto vectors = build_all(out, list.vectors, build_vector);
  const auto left_out = out.CreateVector(list.left_out.data(), list.left_out.size());
  fb::FinishSizePrefixedVectorListBuffer(
      out, fb::CreateVectorList(out, kVersion, list.size.width, list.size.height, list.tic, &tint,
                                left_out, vectors));
  return bytes_of(out);
}

template <>
VectorList decode(std::string_view message) {
  const auto& in = verified<fb::VectorList>(message, MessageType::vector_list);
  VectorList list{.size = read_size(in.width(), in.height()), .tic = in.tic()};
  if (const fb::Tint* tint = in.tint()) {
    list.tint = {{tint->red(), tint->green(), tint->blue()}, tint->strength()};
  }
  if (const auto* counts = in.left_out()) {
    if (counts->size() > list.left_out.size()) fail("left_out: has more entries than kinds exist");
    std::copy(counts->begin(), counts->end(), list.left_out.begin());
  }
  list.vectors = read_all("vectors", in.vectors(), kMaxVectors,
                          [&](const fb::Vector& vector) { return read_vector(vector, list.size); });
  return list;
}

}  // namespace vecdoom::protocol

#include <algorithm>

#include "frame/list_building.hpp"
#include "protocol/building.hpp"
#include "protocol/checks.hpp"
#include "protocol/codec.hpp"
#include "vector_list_2_generated.h"

namespace vecdoom::protocol {
namespace {

bool fits_first_version(const VectorList& list) {
  return list.subpixel_bits == 0 && list.colors == Colors::palette &&
         list.pixels == PixelShape::stretched;
}

auto build_whole_vector(Builder& out, const Vector& vector) {
  return fb::CreateVector(out, vector.x0, vector.y0, vector.x1, vector.y1, vector.color,
                          static_cast<fb::VectorKind>(vector.kind), vector.owner);
}

auto build_fine_vector(Builder& out, const VectorList& list, const Vector& vector) {
  const ScreenPoint from = list.from(vector);
  const ScreenPoint to = list.to(vector);
  const fb::v2::Rgb rgb(vector.rgb.red, vector.rgb.green, vector.rgb.blue);
  return fb::v2::CreateVector(out, from.x, from.y, to.x, to.y, vector.color,
                              static_cast<fb::VectorKind>(vector.kind), vector.owner,
                              list.colors == Colors::rgb ? &rgb : nullptr);
}

/// What both versions have, but for the vectors.
VectorList read_list_header(const auto& in) {
  VectorList list{.size = read_size(in.width(), in.height()), .tic = in.tic()};
  if (const fb::Tint* tint = in.tint()) {
    list.tint = {{tint->red(), tint->green(), tint->blue()}, tint->strength()};
  }
  if (const auto* counts = in.left_out()) {
    if (counts->size() > list.left_out.size()) fail("left_out: has more entries than kinds exist");
    std::copy(counts->begin(), counts->end(), list.left_out.begin());
  }
  return list;
}

/// Keeps what is on the screen. `color_of` gives a vector's colours.
void read_vectors(const auto* vectors, VectorList& list, auto color_of) {
  const auto finite = [](Field field, float position) {
    if (!std::isfinite(position)) fail("{}: is not a finite number", field);
    return position;
  };
  read_all("vectors", vectors, kMaxVectors, [&](const auto& in) {
    Vector vector = color_of(in);
    vector.kind = read_enum("kind", in.kind(), VectorKind::sky);
    vector.owner = in.owner();
    add_clipped(list, {finite("x0", in.x0()), finite("y0", in.y0())},
                {finite("x1", in.x1()), finite("y1", in.y1())}, vector);
    return std::monostate();
  });
}

VectorList read_second_version(const fb::v2::VectorList& in) {
  const auto any_vector = [&](auto holds) {
    return in.vectors() != nullptr &&
           std::any_of(in.vectors()->begin(), in.vectors()->end(), holds);
  };
  const auto has_fraction = [](const fb::v2::Vector* vector) {
    return std::ranges::any_of(std::array{vector->x0(), vector->y0(), vector->x1(), vector->y1()},
                               [](float position) { return position != std::floor(position); });
  };
  constexpr int kMostBits = VectorList::kMostSubpixelBits;

  VectorList list = read_list_header(in);
  list.pixels = read_pixel_shape(in.square_pixels());
  list.subpixel_bits = in.subpixel_bits()
                           ? within<int>("subpixel_bits", *in.subpixel_bits(), 0, kMostBits)
                           : (any_vector(has_fraction) ? kMostBits : 0);
  if (any_vector([](const fb::v2::Vector* vector) { return vector->rgb() != nullptr; })) {
    list.colors = Colors::rgb;
  }
  const Palette palette = list.colors == Colors::rgb ? display_palette(list.tint) : Palette{};
  read_vectors(in.vectors(), list, [&](const fb::v2::Vector& line) {
    if (line.rgb() == nullptr) return Vector{.color = line.color(), .rgb = palette[line.color()]};
    const Rgb rgb{line.rgb()->red(), line.rgb()->green(), line.rgb()->blue()};
    return Vector{.color = line.color() != 0 ? line.color() : nearest_shade(rgb), .rgb = rgb};
  });
  return list;
}

}  // namespace

std::string encode(const VectorList& list, int least_version) {
  Builder out;
  out.ForceDefaults(true);
  const fb::Tint tint(list.tint.color.red, list.tint.color.green, list.tint.color.blue,
                      list.tint.strength);
  const auto left_out = [&] {
    return out.CreateVector(list.left_out.data(), list.left_out.size());
  };
  if (least_version == kVersion && fits_first_version(list)) {
    const auto vectors = build_all(out, list.vectors, build_whole_vector);
    fb::FinishSizePrefixedVectorListBuffer(
        out, fb::CreateVectorList(out, kVersion, list.size.width, list.size.height, list.tic, &tint,
                                  left_out(), vectors));
    return bytes_of(out);
  }
  const auto vectors = build_all(out, list.vectors, [&](Builder&, const Vector& vector) {
    return build_fine_vector(out, list, vector);
  });
  fb::v2::FinishSizePrefixedVectorListBuffer(
      out, fb::v2::CreateVectorList(out, kSecondVersion, list.size.width, list.size.height,
                                    list.tic, &tint, left_out(), vectors, list.subpixel_bits,
                                    list.pixels == PixelShape::square));
  return bytes_of(out);
}

template <>
VectorList decode(std::string_view message) {
  if (read_header(message).type == MessageType::vector_list_2) {
    return read_second_version(
        verified<fb::v2::VectorList>(message, MessageType::vector_list_2, kSecondVersion));
  }
  const auto& in = verified<fb::VectorList>(message, MessageType::vector_list, kSecondVersion);
  VectorList list = read_list_header(in);
  read_vectors(in.vectors(), list,
               [](const fb::Vector& line) { return Vector{.color = line.color()}; });
  return list;
}

}  // namespace vecdoom::protocol

#pragma once

// What the decoders share. Private to this folder. Each check takes the name of its field and
// throws an Error that starts with it; enclosing fields add theirs, as in "things[3].x: ...".

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/size.hpp"
#include "frame/scene.hpp"
#include "frame/viewport.hpp"
#include "overlay_generated.h"
#include "protocol/limits.hpp"
#include "protocol/message.hpp"

namespace vecdoom::protocol {

using Field = std::string_view;

/// Refuses NaN too.
template <typename Number>
Number within(Field field, Number value, std::type_identity_t<Number> low,
              std::type_identity_t<Number> high) {
  if (value >= low && value <= high) return value;
  fail("{}: {} is outside {} to {}", field, value, low, high);
}

template <typename To, typename From>
To read_enum(Field field, From value, To last) {
  return static_cast<To>(within(field, static_cast<int>(value), 0, static_cast<int>(last)));
}

template <typename Maybe>
const auto& required(Field field, const Maybe& value) {
  if (!value) fail("{}: is missing", field);
  return *value;
}

Fixed read_length(Field field, double units);
std::optional<Fixed> read_length(Field field, std::optional<double> units);
Angle read_angle(Field field, double degrees);
Size read_size(int width, int height);
inline PixelShape read_pixel_shape(bool square) {
  return square ? PixelShape::square : PixelShape::stretched;
}
int read_extralight(int levels);
int read_colormap(int colormap);
uint8_t read_translation(uint8_t translation);
std::optional<uint8_t> read_complevel(std::optional<uint8_t> level);
inline float read_fov(std::optional<float> fov) {
  return within("fov", fov.value_or(Scene::kUsualFov), Scene::kLeastFov, Scene::kMostFov);
}
std::string read_text(Field field, const flatbuffers::String* text);
std::optional<Name> read_optional_name(Field field, const flatbuffers::String* text);

/// Safe on a terminal: bytes outside printable ASCII become question marks.
std::string printable(std::string text);

/// The name must be there, and not empty.
Name read_name(Field field, const flatbuffers::String* text);

Overlay read_overlay(const fb::Hud* hud, const fb::Screen* screen);

/// Calls `read` on a nested table, and adds `field` to what it throws.
template <typename Table, typename Read>
auto read_table(Field field, const Table* table, Read read) {
  const Table& present = required(field, table);
  try {
    return read(present);
  } catch (const Error& error) {
    fail("{}.{}", field, error.what());
  }
}

/// The same for each table of a vector; an absent vector is empty.
template <typename Tables, typename Read>
auto read_all(Field field, const Tables* tables, size_t limit, Read read) {
  std::vector<decltype(read(*tables->Get(0)))> items;
  if (tables == nullptr) return items;
  if (tables->size() > limit) {
    fail("{}: has {} entries; the limit is {}", field, tables->size(), limit);
  }
  items.reserve(tables->size());
  try {
    for (const auto* table : *tables) items.push_back(read(*table));
  } catch (const Error& error) {
    fail("{}[{}].{}", field, items.size(), error.what());
  }
  return items;
}

inline void require_version(int version, int latest) {
  if (version <= latest) return;
  fail("version: {} needs a later vecdoom; this one reads up to {}", version, latest);
}

/// The root table of a message, once its type, structure and version are known to be right.
template <typename Root>
const Root& verified(std::string_view message, MessageType type, uint16_t latest = kVersion) {
  const auto [found, size] = read_header(message);
  if (found != type) fail("expected a {}, found a {}", name_of(type), name_of(found));
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(message.data()), message.size());
  // Since FlatBuffers 23 the verifier lets a length pass that is too short.
  if (size != message.size() || !verifier.VerifySizePrefixedBuffer<Root>(nullptr)) {
    fail("the {} is damaged", name_of(type));
  }

  const Root& root = *flatbuffers::GetSizePrefixedRoot<Root>(message.data());
  require_version(root.version(), latest);
  return root;
}

}  // namespace vecdoom::protocol

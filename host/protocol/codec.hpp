#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "frame/scene.hpp"
#include "frame/vector_list.hpp"
#include "frame/visibility.hpp"

namespace vecdoom::protocol {

// A message is a size-prefixed FlatBuffer, whose file identifier tells its type. Sockets and binary
// files carry messages back to back, with nothing between them.

using AnyFrame = std::variant<Scene, Visibility, VectorList>;

std::string encode(const Scene& scene);
std::string encode(const Visibility& visibility);

/// In the first version that can hold the list, unless a later one is asked for.
std::string encode(const VectorList& list, int least_version = 1);

/// Verifies a message and checks every value. Throws an Error that names the field at fault.
/// The bytes must be aligned to eight, as a std::string's are.
template <typename Value>
Value decode(std::string_view message);

template <>
Scene decode(std::string_view message);
template <>
Visibility decode(std::string_view message);
template <>
VectorList decode(std::string_view message);
template <>
AnyFrame decode(std::string_view message);

}  // namespace vecdoom::protocol

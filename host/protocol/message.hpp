#pragma once

#include <cstddef>
#include <string_view>

namespace vecdoom::protocol {

enum class MessageType { scene, visibility, vector_list, request, refusal, vector_list_2 };

/// The size prefix, the offset of the root table and the file identifier.
inline constexpr size_t kHeaderBytes = 12;

struct Header {
  MessageType type = MessageType::scene;
  size_t size = 0;  // of the whole message, header included
};

/// Reads a message's first kHeaderBytes. Throws an Error if its type is unknown or it is too large.
Header read_header(std::string_view bytes);

/// As in the schemas: "Scene", "VectorList".
std::string_view name_of(MessageType type);

}  // namespace vecdoom::protocol

#include "protocol/codec.hpp"
#include "protocol/message.hpp"

namespace vecdoom::protocol {

template <>
AnyFrame decode(std::string_view message) {
  using enum MessageType;
  const MessageType type = read_header(message).type;
  if (type == visibility) return decode<Visibility>(message);
  if (type == vector_list || type == vector_list_2) return decode<VectorList>(message);
  return decode<Scene>(message);
}

}  // namespace vecdoom::protocol

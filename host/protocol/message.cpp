#include "protocol/message.hpp"

#include <flatbuffers/flatbuffers.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.hpp"
#include "protocol/limits.hpp"

namespace vecdoom::protocol {
namespace {

struct TypeNames {
  std::string_view identifier;
  std::string_view name;
};

constexpr std::array<TypeNames, 6> kTypeNames = {{{"VDSC", "Scene"},
                                                  {"VDVI", "Visibility"},
                                                  {"VDVL", "VectorList"},
                                                  {"VDRQ", "Request"},
                                                  {"VDNO", "Refusal"},
                                                  {"VDV2", "VectorList"}}};

}  // namespace

Header read_header(std::string_view bytes) {
  if (bytes.size() < kHeaderBytes) fail("the message is cut short");
  const std::string_view identifier = bytes.substr(kHeaderBytes - 4, 4);
  const auto* known = std::ranges::find(kTypeNames, identifier, &TypeNames::identifier);
  if (known == kTypeNames.end()) {
    fail("not a vecdoom message: expected a size-prefixed FlatBuffer with a file identifier");
  }

  flatbuffers::uoffset_t prefix = 0;
  std::memcpy(&prefix, bytes.data(), sizeof prefix);
  const size_t size = sizeof prefix + flatbuffers::EndianScalar(prefix);
  if (size < kHeaderBytes || size > kMaxMessageBytes) {
    fail("a message of {} bytes is outside {} to {}", size, kHeaderBytes, kMaxMessageBytes);
  }
  return {static_cast<MessageType>(known - kTypeNames.begin()), size};
}

std::string_view name_of(MessageType type) {
  return kTypeNames.at(static_cast<size_t>(type)).name;
}

}  // namespace vecdoom::protocol

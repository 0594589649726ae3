#pragma once

#include <optional>
#include <string>

#include "frame/profile.hpp"
#include "protocol/codec.hpp"

namespace vecdoom::protocol {

// The two messages that only sockets carry.

enum class Stream : uint8_t { vectors, visibility };

/// Asks for one frame: the newest that the connection has not had.
struct Request {
  Stream stream = Stream::vectors;
  std::optional<Profile> profile;  // default: the server's; needs version 2
  int version = 1;                 // of the request, and of the list that answers

  static Request for_list(const Profile& profile);

  friend bool operator==(const Request&, const Request&) = default;
};

/// Why the server drops a peer.
struct Refusal {
  std::string reason;
  bool stopping = false;
};

std::string encode(const Request& request);
std::string encode(const Refusal& refusal);

template <>
Request decode(std::string_view message);
template <>
Refusal decode(std::string_view message);

}  // namespace vecdoom::protocol

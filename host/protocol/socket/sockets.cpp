#include "protocol/socket/sockets.hpp"

#include <fcntl.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <charconv>
#include <cstring>
#include <filesystem>

#include "base/error.hpp"

namespace vecdoom::protocol {
namespace {

using asio::ip::tcp;
using SystemError = boost::system::system_error;

bool is_path(const std::string& address) {
  return address.find('/') != std::string::npos;
}

std::vector<Protocol::endpoint> resolve(asio::io_context& context, const std::string& address) {
  if (is_path(address)) return {asio::local::stream_protocol::endpoint(address)};

  const size_t colon = address.rfind(':');
  std::string host = colon == std::string::npos ? "" : address.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const std::string port = address.substr(colon + 1);
  uint16_t number = 0;
  const auto parsed = std::from_chars(port.data(), port.data() + port.size(), number);
  if (parsed.ec != std::errc{} || *parsed.ptr != '\0') {
    fail("\"{}\" is not an address: give HOST:PORT, PORT, or a path with a slash in it", address);
  }

  std::vector<Protocol::endpoint> endpoints;
  for (const auto& entry : tcp::resolver(context).resolve(host.empty() ? "127.0.0.1" : host, port,
                                                          tcp::resolver::numeric_service)) {
    endpoints.emplace_back(entry.endpoint());
  }
  return endpoints;
}

/// A server that crashed leaves its socket's file behind, with nobody listening.
void remove_if_abandoned(asio::io_context& context, const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_socket(path, ignored)) return;
  ErrorCode error;
  Protocol::socket(context).connect(resolve(context, path).front(), error);
  if (error == asio::error::connection_refused) std::filesystem::remove(path, ignored);
}

void keep_from_children(int descriptor) {
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

}  // namespace

void tune(Protocol::socket& socket) {
  ErrorCode not_tcp;
  socket.set_option(tcp::no_delay(true), not_tcp);
  socket.set_option(asio::socket_base::keep_alive(true), not_tcp);
  keep_from_children(socket.native_handle());
}

Protocol::socket connect_to(asio::io_context& context, const std::string& address) {
  ErrorCode error;
  try {
    for (const Protocol::endpoint& endpoint : resolve(context, address)) {
      Protocol::socket socket(context);
      if (socket.connect(endpoint, error)) continue;
      tune(socket);
      return socket;
    }
  } catch (const SystemError& failure) {
    error = failure.code();
  }
  fail("{}: cannot connect: {}; is `vecdoom serve` running there?", address, error.message());
}

Listener::Listener(asio::io_context& context, const std::string& address)
    : acceptor_(context), address_(address) {
  try {
    if (is_path(address)) remove_if_abandoned(context, address);
    acceptor_ = {context, resolve(context, address).front()};
  } catch (const SystemError& failure) {
    fail("{}: cannot listen: {}", address, failure.code().message());
  }
  keep_from_children(acceptor_.native_handle());
  if (is_path(address)) return;

  const Protocol::endpoint bound = acceptor_.local_endpoint();
  tcp::endpoint place;
  std::memcpy(place.data(), bound.data(), bound.size());
  const std::string host = place.address().to_string();
  address_ = fmt::format("{}:{}", place.address().is_v6() ? "[" + host + "]" : host, place.port());
}

Listener::~Listener() {
  std::error_code ignored;
  if (is_path(address_)) std::filesystem::remove(address_, ignored);
}

}  // namespace vecdoom::protocol

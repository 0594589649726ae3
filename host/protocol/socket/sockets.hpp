#pragma once

// Asio, over TCP and Unix sockets alike.

// Asio 1.74 uses std::exchange without including its header.
#include <utility>
// clang-format off
#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/basic_socket_acceptor.hpp>
#include <boost/asio/io_context.hpp>
// clang-format on

#include <string>

namespace vecdoom::protocol {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Protocol = asio::generic::stream_protocol;
using Socket = Protocol::socket;

/// Throws an Error that names the address.
Protocol::socket connect_to(asio::io_context& context, const std::string& address);

/// Sends without delay, notices a peer that has vanished, and stays out of child processes.
void tune(Protocol::socket& socket);

/// A listening socket. A Unix socket's file goes with it.
class Listener {
 public:
  /// Throws an Error that names the address.
  Listener(asio::io_context& context, const std::string& address);
  ~Listener();
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  asio::basic_socket_acceptor<Protocol>& acceptor() { return acceptor_; }

  /// With the port that was picked, if it was 0.
  const std::string& address() const { return address_; }

 private:
  asio::basic_socket_acceptor<Protocol> acceptor_;
  std::string address_;
};

}  // namespace vecdoom::protocol

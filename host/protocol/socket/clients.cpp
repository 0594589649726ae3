#include "protocol/socket/clients.hpp"

#include <poll.h>
#include <sys/socket.h>

#include "base/error.hpp"
#include "protocol/message.hpp"
#include "protocol/socket/sockets.hpp"

#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

namespace vecdoom::protocol {

struct Connection::Endpoint {
  explicit Endpoint(const std::string& address) : stream(connect_to(context, address)) {}

  asio::io_context context;
  Protocol::socket stream;
};

Connection::Connection(const std::string& address)
    : address_(address), socket_(std::make_unique<Endpoint>(address)) {}

Connection::~Connection() = default;

bool Connection::send(std::string_view bytes) {
  ErrorCode error;
  asio::write(socket_->stream, asio::buffer(bytes), error);
  return !error;
}

std::optional<std::string> Connection::receive() {
  std::string message;
  const auto read_up_to = [&](size_t size) {
    ErrorCode error;
    asio::read(socket_->stream, asio::dynamic_buffer(message, size), error);
    return message.size() == size;
  };
  try {
    if (!read_up_to(kHeaderBytes)) return std::nullopt;
    const Header header = read_header(message);
    if (!read_up_to(header.size)) return std::nullopt;
    if (header.type != MessageType::refusal) return message;
    const Refusal refusal = decode<Refusal>(message);
    if (!refusal.stopping) fail("refused: {}", refusal.reason);
    server_stopped_ = true;
    return std::nullopt;
  } catch (const Error& error) {
    fail("{}: {}", address_, error.what());
  }
}

bool Connection::wait_for_message(std::chrono::milliseconds timeout) {
  pollfd watch{.fd = socket_->stream.native_handle(), .events = POLLIN};
  return poll(&watch, 1, static_cast<int>(timeout.count())) > 0;
}

void Connection::finish_sending() {
  shutdown(socket_->stream.native_handle(), SHUT_WR);
}

void Connection::stop() {
  shutdown(socket_->stream.native_handle(), SHUT_RDWR);
}

void Producer::send_message(std::string_view message) {
  if (connection_.send(message)) return;
  connection_.receive();  // throws the server's reason, if it gave one
  fail("{}: the server has gone", connection_.address());
}

void Producer::finish() {
  connection_.finish_sending();
  connection_.receive();
}

template <typename Frame>
std::optional<Frame> Subscriber::receive() {
  const std::optional<std::string> message = connection_.receive();
  if (!message) return std::nullopt;
  try {
    return decode<Frame>(*message);
  } catch (const Error& error) {
    fail("{}: {}", connection_.address(), error.what());
  }
}

std::optional<VectorList> Subscriber::next_list(const std::optional<Profile>& profile) {
  connection_.send(encode(profile ? Request::for_list(*profile) : Request{}));
  return receive_list();
}

std::optional<VectorList> Subscriber::receive_list() {
  return receive<VectorList>();
}

std::optional<Visibility> Subscriber::next_visibility() {
  connection_.send(encode(Request{Stream::visibility}));
  return receive<Visibility>();
}

}  // namespace vecdoom::protocol

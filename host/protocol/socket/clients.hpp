#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "protocol/session.hpp"

namespace vecdoom::protocol {

/// A blocking connection to a server, which carries whole messages.
class Connection {
 public:
  /// Throws an Error if no server is there.
  explicit Connection(const std::string& address);
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// False if the connection has ended.
  bool send(std::string_view bytes);

  /// Nothing once the connection has ended. A Refusal is thrown as an Error.
  std::optional<std::string> receive();

  /// Whether a message, or the connection's end, has begun to arrive within `timeout`.
  bool wait_for_message(std::chrono::milliseconds timeout);

  /// Tells the server that nothing more will be sent.
  void finish_sending();

  /// Ends the connection, and so any call that waits on it. Any thread may call it.
  void stop();

  const std::string& address() const { return address_; }

  /// Whether it ended because the server was shut down in good order.
  bool server_stopped() const { return server_stopped_; }

 private:
  struct Endpoint;
  std::string address_;
  bool server_stopped_ = false;
  std::unique_ptr<Endpoint> socket_;
};

class Producer {
 public:
  explicit Producer(const std::string& address) : connection_(address) {}

  /// Takes a Scene, a Visibility or a VectorList. Throws an Error, with the server's reason, once
  /// the server has dropped this producer.
  template <typename Frame>
  void send(const Frame& frame) {
    send_message(encode(frame));
  }

  /// Waits until the server has read all that was sent.
  void finish();

 private:
  void send_message(std::string_view message);

  Connection connection_;
};

class Subscriber {
 public:
  explicit Subscriber(const std::string& address) : connection_(address) {}

  /// Waits for a frame later than the last, and takes the newest. Gives nothing once the server has
  /// gone or stop() has been called; throws an Error if the server refuses the request.
  std::optional<VectorList> next_list(const std::optional<Profile>& profile = {});
  std::optional<Visibility> next_visibility();

  bool server_stopped() const { return connection_.server_stopped(); }

  // The steps of next_list(). Asking again before the answer replaces the request.
  void ask(const Profile& profile) { connection_.send(encode(Request::for_list(profile))); }
  bool wait_for_answer(std::chrono::milliseconds timeout) {
    return connection_.wait_for_message(timeout);
  }
  std::optional<VectorList> receive_list();

  /// Any thread may call it.
  void stop() { connection_.stop(); }

 private:
  template <typename Frame>
  std::optional<Frame> receive();

  Connection connection_;
};

}  // namespace vecdoom::protocol

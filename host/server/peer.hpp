#pragma once

// The server's end of one connection. Private to this folder; only the network thread uses it.

#include "protocol/json_forms.hpp"
#include "protocol/message.hpp"
#include "protocol/socket/sockets.hpp"
#include "server/buffer_quota.hpp"
#include "server/peer_worker.hpp"

#include <boost/asio/steady_timer.hpp>

namespace vecdoom::server {

namespace asio = boost::asio;
using protocol::ErrorCode;
using protocol::Socket;

/// Reads whole messages against a deadline, and writes one at a time. A peer that begins
/// with a brace sends its frames as JSON Lines.
class Peer : public std::enable_shared_from_this<Peer> {
 public:
  struct Events {
    /// An Error thrown here drops the peer.
    std::function<void(protocol::MessageType, std::string_view message)> received;
    std::function<void()> sent;
    /// Comes once, and last. The reason is empty if the peer hung up between messages.
    std::function<void(const std::string& reason)> gone;
  };

  /// `buffer_bytes` is what is left of the memory that all peers share; they share `json` too.
  Peer(Socket socket, const delivery::Clock& clock, std::chrono::milliseconds timeout,
       size_t& buffer_bytes, protocol::JsonForms& json, Events events);

  void start();

  bool busy() const { return outgoing_ != nullptr; }

  /// The peer must not be busy.
  void send(SharedMessage message);

  /// Sends the refusal if the socket takes it at once, and otherwise leaves it unsent.
  void tell(const protocol::Refusal& refusal);

  /// Tells the peer the reason, if there is one and that takes no waiting, and hangs up.
  void drop(const std::string& reason);

 private:
  using Step = void (Peer::*)();

  /// Fills `incoming_` to `size`, and then takes the next step.
  void read_up_to(size_t size, Step next);
  void choose_form();
  void begin_header();
  void read_body();
  void deliver();
  void begin_line();
  void read_line();
  void deliver_line();
  void take(Step step);
  void set_deadline();
  void watch_deadline();
  void watch_write(delivery::TimePoint deadline);
  void lift_deadline();

  Socket socket_;
  const delivery::Clock& clock_;
  std::optional<delivery::TimePoint> deadline_;
  asio::steady_timer timer_;
  asio::steady_timer write_timer_;
  std::chrono::milliseconds timeout_;
  Events events_;
  protocol::JsonForms& json_;
  bool sends_json_ = false;
  size_t lines_ = 0;
  std::string incoming_;
  SharedMessage outgoing_;
  BufferQuota incoming_quota_;
  BufferQuota outgoing_quota_;
};

}  // namespace vecdoom::server

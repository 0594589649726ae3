#include "server/peer.hpp"

#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "base/error.hpp"
#include "protocol/limits.hpp"

namespace vecdoom::server {

Peer::Peer(Socket socket, const delivery::Clock& clock, std::chrono::milliseconds timeout,
           size_t& buffer_bytes, protocol::JsonForms& json, Events events)
    : socket_(std::move(socket)),
      clock_(clock),
      timer_(socket_.get_executor()),
      write_timer_(socket_.get_executor()),
      timeout_(timeout),
      events_(std::move(events)),
      json_(json),
      incoming_quota_(buffer_bytes),
      outgoing_quota_(buffer_bytes) {
  protocol::tune(socket_);
}

void Peer::start() {
  set_deadline();
  read_up_to(1, &Peer::choose_form);
}

void Peer::take(Step step) try { (this->*step)(); } catch (const std::exception& refusal) {
  drop(refusal.what());
}

void Peer::choose_form() {
  // A message begins with the low byte of its size, which is a multiple of four as these are not.
  sends_json_ = incoming_[0] == '{' || incoming_[0] == protocol::kByteOrderMark[0];
  sends_json_ ? begin_line() : begin_header();
}

void Peer::read_up_to(size_t size, Step next) {
  // The buffer grows as bytes arrive, so a size prefix alone claims no memory.
  asio::async_read(socket_, asio::dynamic_buffer(incoming_, size),
                   [this, self = shared_from_this(), next](ErrorCode error, size_t) {
                     if (!socket_.is_open()) return;
                     if (error) return drop(incoming_.empty() ? "" : "it hung up in mid-message");
                     take(next);
                   });
}

void Peer::begin_header() {
  set_deadline();
  read_up_to(protocol::kHeaderBytes, &Peer::read_body);
}

void Peer::read_body() {
  const size_t size = protocol::read_header(incoming_).size;
  if (incoming_.size() == size) return deliver();
  const size_t next = std::min(size, std::max(2 * incoming_.size(), BufferQuota::kFreeBytes));
  incoming_quota_.grow_to(next);
  read_up_to(next, &Peer::read_body);
}

void Peer::deliver() {
  lift_deadline();
  events_.received(protocol::read_header(incoming_).type, incoming_);
  std::string().swap(incoming_);
  incoming_quota_.release();
  read_up_to(1, &Peer::begin_header);
}

void Peer::begin_line() {
  set_deadline();
  read_line();
}

void Peer::read_line() {
  constexpr size_t kLongest = protocol::kMaxSocketLineBytes;
  if (incoming_.size() >= kLongest && incoming_.find('\n') == std::string::npos)
    fail("line {}: is over {} bytes long", lines_ + 1, kLongest);
  const size_t room = std::min(kLongest, std::max(2 * incoming_.size(), BufferQuota::kFreeBytes));
  incoming_quota_.grow_to(room);
  asio::async_read_until(socket_, asio::dynamic_buffer(incoming_, room), '\n',
                         [this, self = shared_from_this()](ErrorCode error, size_t) {
                           if (!socket_.is_open()) return;
                           if (error == asio::error::not_found) return take(&Peer::read_line);
                           take(&Peer::deliver_line);  // The last line needs no line feed.
                           if (error) drop("");
                         });
}

void Peer::deliver_line() {
  lift_deadline();
  const std::string line = incoming_.substr(0, incoming_.find('\n'));
  std::string(incoming_, std::min(line.size() + 1, incoming_.size())).swap(incoming_);
  incoming_quota_.grow_to(incoming_.size());
  ++lines_;
  try {
    if (const std::optional<std::string> message = json_.message_of(line))
      events_.received(protocol::read_header(*message).type, *message);
  } catch (const Error& error) {
    fail("line {}: {}", lines_, error.what());
  }
  incoming_.empty() ? read_up_to(1, &Peer::begin_line) : begin_line();
}

void Peer::lift_deadline() {
  deadline_.reset();  // a game may pause for ever
}

void Peer::set_deadline() {
  deadline_ = clock_.now() + timeout_;
  watch_deadline();
}

void Peer::watch_deadline() {
  timer_.expires_after(*deadline_ - clock_.now());
  timer_.async_wait([this, self = shared_from_this()](ErrorCode cancelled) {
    if (cancelled || !deadline_ || !socket_.is_open()) return;
    if (clock_.now() < *deadline_) return watch_deadline();
    drop(fmt::format("no whole message came within {} ms", timeout_.count()));
  });
}

void Peer::watch_write(delivery::TimePoint deadline) {
  write_timer_.expires_after(deadline - clock_.now());
  write_timer_.async_wait([this, self = shared_from_this(), deadline,
                           watched = std::weak_ptr(outgoing_)](ErrorCode cancelled) {
    if (cancelled || !busy() || watched.lock() != outgoing_ || !socket_.is_open()) return;
    if (clock_.now() < deadline) return watch_write(deadline);
    drop(fmt::format("it did not read a large message within {} ms", timeout_.count()));
  });
}

void Peer::send(SharedMessage message) {
  try {
    outgoing_quota_.grow_to(message->size());
  } catch (const Error& refusal) {
    return drop(refusal.what());
  }
  outgoing_ = std::move(message);
  // A large message holds memory that all peers share, so it cannot wait for ever to be read.
  if (outgoing_->size() > BufferQuota::kFreeBytes) watch_write(clock_.now() + timeout_);
  asio::async_write(socket_, asio::buffer(*outgoing_),
                    [this, self = shared_from_this()](ErrorCode error, size_t) {
                      if (error || !socket_.is_open()) return drop("");
                      write_timer_.cancel();
                      outgoing_.reset();
                      outgoing_quota_.release();
                      events_.sent();
                    });
}

void Peer::tell(const protocol::Refusal& refusal) {
  if (busy()) return;
  const std::string message = sends_json_ ? json_line(refusal) : encode(refusal);
  ErrorCode ignored;
  socket_.non_blocking(true, ignored);
  socket_.write_some(asio::buffer(message), ignored);
}

void Peer::drop(const std::string& reason) {
  if (!socket_.is_open()) return;
  if (!reason.empty()) tell({reason});
  ErrorCode ignored;
  socket_.close(ignored);
  timer_.cancel();
  write_timer_.cancel();
  events_.gone(reason);
}

}  // namespace vecdoom::server

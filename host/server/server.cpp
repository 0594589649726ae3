#include "server/server.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/thread_name.hpp"
#include "server/peer.hpp"

#include <boost/asio/post.hpp>

namespace vecdoom::server {

/// Keeps track of who is connected and what they want. All of it runs on the network thread.
class Server::Hub {
 public:
  Hub(FrameMaker& maker, Options options)
      : maker_(maker), options_(std::move(options)), listener_(context_, options_.address) {
    accept();
    thread_ = std::jthread([this] {
      name_this_thread("socket");
      context_.run();
    });
  }

  ~Hub() {
    asio::post(context_, [this] { stop_after_writing(); });
    thread_.join();
    for (const auto& [id, member] : members_) {
      maker_.leave(member.client);
      if (member.wants_farewell) member.peer->tell({"the server is stopping", true});
    }
  }
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;

  const std::string& address() const { return listener_.address(); }

 private:
  using PeerId = uint64_t;

  struct Member {
    std::shared_ptr<Peer> peer;
    ClientId client = 0;
    bool produces = false;
    bool subscribes = false;
    bool wants_farewell = false;
    std::optional<protocol::Request> deferred;  // until the peer has read its last frame
    SharedMessage overdue;                      // a second answer, which crossed a second request
  };

  template <typename Argument>
  auto on_network_thread(void (Hub::*action)(PeerId, const Argument&), PeerId id) {
    return [this, action, id](const Argument& argument) {
      asio::post(context_, std::bind_front(action, this, id, argument));
    };
  }

  /// A farewell cannot follow half a message, so those that are under way get a moment to end.
  void stop_after_writing(int tries = 20) {
    stopping_ = true;
    const auto is_busy = [](const auto& entry) { return entry.second.peer->busy(); };
    if (tries == 0 || std::ranges::none_of(members_, is_busy)) return context_.stop();
    pause_.expires_after(std::chrono::milliseconds(10));
    pause_.async_wait([this, tries](ErrorCode) { stop_after_writing(tries - 1); });
  }

  void accept() {
    if (stopping_) return;
    listener_.acceptor().async_accept([this](ErrorCode error, Socket socket) {
      if (!error) {
        admit(std::move(socket));
        return accept();
      }
      spdlog::warn("cannot accept a connection: {}", error.message());
      pause_.expires_after(std::chrono::seconds(1));
      pause_.async_wait([this](ErrorCode) { accept(); });
    });
  }

  void admit(Socket socket) {
    const PeerId id = ++last_id_;
    const auto peer =
        std::make_shared<Peer>(std::move(socket), options_.patience, buffer_bytes_, json_forms_,
                               Peer::Events{.received = std::bind_front(&Hub::receive, this, id),
                                            .sent = std::bind_front(&Hub::catch_up, this, id),
                                            .gone = std::bind_front(&Hub::forget, this, id)});
    members_[id] = {peer, maker_.join({.take_message = on_network_thread(&Hub::answer, id),
                                       .refuse = on_network_thread(&Hub::drop, id)})};
    if (members_.size() <= options_.max_peers) return peer->start();
    peer->drop(fmt::format("the server already has its limit of {} peers", options_.max_peers));
  }

  void receive(PeerId id, protocol::MessageType type, std::string_view message) {
    Member& member = members_.at(id);
    if (type == protocol::MessageType::request) {
      if (!std::exchange(member.subscribes, true)) spdlog::debug("peer {} subscribes", id);
      member.deferred = protocol::decode<protocol::Request>(message);
      member.wants_farewell = std::exchange(member.deferred->farewell, false);
      return catch_up(id);
    }
    if (!std::exchange(member.produces, true)) spdlog::debug("peer {} produces", id);
    maker_.submit(member.client, protocol::decode<protocol::AnyFrame>(message));
  }

  /// Frames are made only for a peer that is ready, so none grows stale in a slow one's buffers.
  void catch_up(PeerId id) {
    Member& member = members_.at(id);
    if (member.peer->busy()) return;
    if (member.overdue) return answer(id, std::exchange(member.overdue, nullptr));
    if (!member.deferred) return;
    try {
      maker_.ask(member.client, *std::exchange(member.deferred, std::nullopt));
    } catch (const Error& error) {
      drop(id, error.what());
    }
  }

  void answer(PeerId id, const SharedMessage& message) {
    const auto found = members_.find(id);
    if (found == members_.end() || stopping_) return;
    if (found->second.peer->busy()) {
      found->second.overdue = message;
    } else {
      std::shared_ptr(found->second.peer)->send(message);
    }
  }

  void drop(PeerId id, const std::string& reason) {
    const auto found = members_.find(id);
    if (found == members_.end()) return spdlog::warn("peer {}'s last frame: {}", id, reason);
    std::shared_ptr(found->second.peer)->drop(reason);
  }

  void forget(PeerId id, const std::string& reason) {
    maker_.leave(members_.at(id).client);
    const bool produced = members_.extract(id).mapped().produces;
    if (produced && options_.on_producer_gone) {
      options_.on_producer_gone(reason);
    } else if (reason.empty()) {
      spdlog::debug("peer {} left", id);
    } else {
      spdlog::warn("peer {} dropped: {}", id, reason);
    }
  }

  FrameMaker& maker_;
  const Options options_;
  size_t buffer_bytes_ = options_.buffer_bytes;
  protocol::JsonForms json_forms_;
  asio::io_context context_;
  protocol::Listener listener_;
  asio::steady_timer pause_{context_};
  std::map<PeerId, Member> members_;
  PeerId last_id_ = 0;
  bool stopping_ = false;

  std::jthread thread_;  // last, so that it stops before the rest goes
};

Server::Server(FrameMaker& maker, Options options)
    : hub_(std::make_unique<Hub>(maker, std::move(options))) {}

Server::~Server() = default;

const std::string& Server::address() const {
  return hub_->address();
}

}  // namespace vecdoom::server

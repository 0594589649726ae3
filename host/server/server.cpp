#include "server/server.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "server/peer.hpp"

#include <boost/asio/post.hpp>

namespace vecdoom::server {

/// Keeps track of who is connected and what they want. All of it runs on the network thread.
class Server::Hub {
 public:
  Hub(pipeline::Pipeline& pipeline, Options options)
      : options_(std::move(options)),
        listener_(context_, options_.address),
        maker_(pipeline, options_.interpolation,
               {.publish = on_network_thread(&Hub::publish),
                .reject = on_network_thread(&Hub::drop)}) {
    accept();
    thread_ = std::jthread([this] { context_.run(); });
  }

  ~Hub() { context_.stop(); }
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;

  const std::string& address() const { return listener_.address(); }
  StageTimes times() const { return maker_.times(); }

 private:
  struct Member {
    std::shared_ptr<Peer> peer;
    bool produces = false;
    std::optional<protocol::Request> request;  // its latest
    bool waiting = false;                      // for the answer to that request
    uint64_t last_frame = 0;
  };

  template <typename... Args>
  std::function<void(Args...)> on_network_thread(void (Hub::*action)(Args...)) {
    return [this, action](Args... args) {
      asio::post(context_, std::bind_front(action, this, std::move(args)...));
    };
  }

  void accept() {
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
        std::make_shared<Peer>(std::move(socket), options_.patience,
                               Peer::Events{.received = std::bind_front(&Hub::receive, this, id),
                                            .sent = [this, id] { answer(members_.at(id)); },
                                            .gone = std::bind_front(&Hub::forget, this, id)});
    members_[id].peer = peer;
    if (members_.size() <= options_.max_peers) return peer->start();
    peer->drop(fmt::format("the server already has its limit of {} peers", options_.max_peers));
  }

  void receive(PeerId id, protocol::MessageType type, std::string_view message) {
    if (type == protocol::MessageType::request) {
      return take_request(id, protocol::decode<protocol::Request>(message));
    }
    if (!std::exchange(members_.at(id).produces, true)) spdlog::debug("peer {} produces", id);
    if (type == protocol::MessageType::visibility) return take_sized<Visibility>(id, message);
    if (type == protocol::MessageType::vector_list) return take_sized<VectorList>(id, message);
    maker_.submit(id, protocol::decode<Scene>(message));
  }

  template <typename Frame>
  void take_sized(PeerId id, std::string_view message) {
    Frame frame = protocol::decode<Frame>(message);
    require_own_size(frame.size);
    maker_.submit(id, std::move(frame));
  }

  void take_request(PeerId id, const protocol::Request& request) {
    if (request.limits) require_own_size(request.limits->size);
    Member& member = members_.at(id);
    if (!member.request) spdlog::debug("peer {} subscribes", id);
    if (std::exchange(member.request, request) != request) count_audience();
    member.waiting = true;
    answer(member);
  }

  void require_own_size(Size size) const {
    if (size == options_.size) return;
    fail("the size is {}x{}, but the server's is {}x{}; start it with --size", size.width,
         size.height, options_.size.width, options_.size.height);
  }

  void count_audience() {
    std::vector<protocol::Request> requests;
    for (const auto& [id, member] : members_) {
      if (member.request && std::ranges::count(requests, *member.request) == 0) {
        requests.push_back(*member.request);
      }
    }
    maker_.set_audience(std::move(requests));
  }

  void publish(EncodedFrame encoded) {
    latest_ = std::move(encoded);
    for (auto& [id, member] : members_) answer(member);
  }

  /// Frames go out only on request, so none grows stale in a slow subscriber's buffers.
  void answer(Member& member) {
    if (!member.waiting || member.peer->busy() || member.last_frame == latest_.number) return;
    for (const auto& [request, message] : latest_.messages) {
      if (request != member.request) continue;
      member.waiting = false;
      member.last_frame = latest_.number;
      member.peer->send(message);
    }
  }

  void drop(PeerId id, std::string reason) {  // NOLINT(performance-unnecessary-value-param): posted
    const auto found = members_.find(id);
    if (found == members_.end()) return spdlog::warn("peer {}'s last frame: {}", id, reason);
    std::shared_ptr(found->second.peer)->drop(reason);
  }

  void forget(PeerId id, const std::string& reason) {
    const bool produced = members_.extract(id).mapped().produces;
    count_audience();
    if (produced && options_.on_producer_gone) {
      options_.on_producer_gone(reason);
    } else if (reason.empty()) {
      spdlog::debug("peer {} left", id);
    } else {
      spdlog::warn("peer {} dropped: {}", id, reason);
    }
  }

  const Options options_;
  asio::io_context context_;
  protocol::Listener listener_;
  asio::steady_timer pause_{context_};
  std::map<PeerId, Member> members_;
  PeerId last_id_ = 0;
  EncodedFrame latest_;
  FrameMaker maker_;
  std::jthread thread_;  // last, so that it stops before the rest goes
};

Server::Server(pipeline::Pipeline& pipeline, Options options)
    : hub_(std::make_unique<Hub>(pipeline, std::move(options))) {}

Server::~Server() = default;

const std::string& Server::address() const {
  return hub_->address();
}

StageTimes Server::times() const {
  return hub_->times();
}

}  // namespace vecdoom::server

#include "server/server.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/thread_name.hpp"
#include "server/peer.hpp"
#include "server/peer_worker.hpp"

#include <boost/asio/post.hpp>

namespace vecdoom::server {

/// Keeps track of who is connected and what they want. All of it runs on the network thread.
class Server::Network {
 public:
  Network(const std::shared_ptr<delivery::FrameHub>& hub, const pipeline::Pipeline& prototype,
          Options options)
      : hub_(hub),
        options_(std::move(options)),
        checker_(prototype.for_another_thread()),
        listener_(context_, options_.address),
        standard_worker_(hub, prototype, {options_.standard, niceness(), head_start()},
                         worker_events()),
        custom_worker_(hub, prototype,
                       {options_.standard, niceness() + kNicer, head_start(), options_.longest_fit},
                       worker_events()) {
    accept();
    thread_ = std::jthread([this] {
      name_this_thread("socket");
      make_this_thread_nicer(niceness());
      context_.run();
    });
  }

  ~Network() {
    asio::post(context_, [this] { stop_after_writing(); });
    thread_.join();
    for (const auto& [id, member] : members_) member.peer->tell({"the server is stopping", true});
  }
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  const std::string& address() const { return listener_.address(); }

 private:
  static constexpr int kNicer = 5;

  struct Member {
    std::shared_ptr<Peer> peer;
    bool produces = false;
    bool subscribes = false;
    protocol::Request request;     // its last
    bool is_request_held = false;  // until the peer has read its last frame
  };

  int niceness() const { return options_.is_watch_only ? kNicer : 0; }

  delivery::Duration head_start() const {
    return std::chrono::milliseconds(options_.is_watch_only ? 2 : 0);
  }

  PeerWorker::Events worker_events() {
    const auto on_network_thread = [this](auto action) {
      return [this, action](PeerId id, const auto& argument) {
        asio::post(context_, std::bind_front(action, this, id, argument));
      };
    };
    return {on_network_thread(&Network::answer), on_network_thread(&Network::drop)};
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
    const auto peer = std::make_shared<Peer>(
        std::move(socket), hub_->clock(), options_.timeout, buffer_bytes_, json_forms_,
        Peer::Events{.received = std::bind_front(&Network::receive, this, id),
                     .sent = std::bind_front(&Network::pass_on_request, this, id),
                     .gone = std::bind_front(&Network::forget, this, id)});
    members_[id] = {peer};
    if (members_.size() <= options_.max_peers) return peer->start();
    peer->drop(fmt::format("the server already has its limit of {} peers", options_.max_peers));
  }

  void receive(PeerId id, protocol::MessageType type, std::string_view message) {
    type == protocol::MessageType::request ? take_request(id, message) : take_frame(id, message);
  }

  void take_frame(PeerId id, std::string_view message) {
    if (options_.is_watch_only) {
      fail("this socket is for watching a game; to draw, connect to `vecdoom serve`");
    }
    if (!std::exchange(members_.at(id).produces, true)) spdlog::debug("peer {} produces", id);
    pipeline::Input input = protocol::decode<protocol::AnyFrame>(message);
    checker_->check(input);
    hub_->publish(std::move(input), id);
  }

  void take_request(PeerId id, std::string_view message) {
    Member& member = members_.at(id);
    if (!std::exchange(member.subscribes, true)) spdlog::debug("peer {} subscribes", id);
    protocol::Request request = protocol::decode<protocol::Request>(message);
    if (!request.profile) request.profile = options_.standard;
    // This refuses a bad budget now, even if no frame is there to be fitted.
    if (member.request.profile != request.profile) {
      checker_->make_fitter(*request.profile);
    }
    member.request = std::move(request);
    member.is_request_held = true;
    pass_on_request(id);
  }

  /// Frames are made only for a peer that is ready, so none grows stale in a slow one's buffers.
  void pass_on_request(PeerId id) {
    Member& member = members_.at(id);
    if (member.peer->busy() || !std::exchange(member.is_request_held, false)) return;

    // Peers with the standard profile share one Drawing. They have a worker of
    // their own, so that they never wait behind a costly profile.
    const protocol::Request& request = member.request;
    const bool is_standard = request.profile == options_.standard;
    (is_standard ? custom_worker_ : standard_worker_).forget(id);
    (is_standard ? standard_worker_ : custom_worker_).ask(id, request);
  }

  void answer(PeerId id, const SharedMessage& message) {
    const auto found = members_.find(id);
    if (found == members_.end() || stopping_) return;
    if (!found->second.peer->busy()) return std::shared_ptr(found->second.peer)->send(message);
    // A second request crossed the first answer. Nothing is queued for it: once the peer has read
    // that one, it asks afresh.
    found->second.is_request_held = true;
    standard_worker_.forget(id);
    custom_worker_.forget(id);
  }

  void drop(PeerId id, const std::string& reason) {
    const auto found = members_.find(id);
    if (found == members_.end()) return spdlog::warn("peer {}'s last frame: {}", id, reason);
    std::shared_ptr(found->second.peer)->drop(reason);
  }

  void forget(PeerId id, const std::string& reason) {
    standard_worker_.forget(id);
    custom_worker_.forget(id);
    const bool produced = members_.extract(id).mapped().produces;
    if (produced && options_.on_producer_gone) {
      options_.on_producer_gone(reason);
    } else if (reason.empty()) {
      spdlog::debug("peer {} left", id);
    } else {
      spdlog::warn("peer {} dropped: {}", id, reason);
    }
  }

  const std::shared_ptr<delivery::FrameHub> hub_;
  const Options options_;
  const std::unique_ptr<pipeline::Pipeline> checker_;
  size_t buffer_bytes_ = options_.buffer_bytes;
  protocol::JsonForms json_forms_;
  asio::io_context context_;
  protocol::Listener listener_;
  asio::steady_timer pause_{context_};
  std::map<PeerId, Member> members_;
  PeerId last_id_ = 0;
  bool stopping_ = false;

  // Last, so that they stop before the rest goes.
  PeerWorker standard_worker_;
  PeerWorker custom_worker_;
  std::jthread thread_;
};

Server::Server(const std::shared_ptr<delivery::FrameHub>& hub, const pipeline::Pipeline& prototype,
               Options options)
    : network_(std::make_unique<Network>(hub, prototype, std::move(options))) {}

Server::~Server() = default;

const std::string& Server::address() const {
  return network_->address();
}

}  // namespace vecdoom::server

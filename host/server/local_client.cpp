#include "server/local_client.hpp"

#include <utility>

#include "base/error.hpp"

namespace vecdoom::server {

LocalClient::LocalClient(FrameMaker& maker)
    : maker_(maker),
      id_(maker.join({.take_list = std::bind_front(&LocalClient::take_list, this),
                      .passes_over = std::bind_front(&LocalClient::passes_over, this),
                      .refuse = std::bind_front(&LocalClient::refuse, this)})) {}

void LocalClient::send(pipeline::Input input) {
  if (const std::lock_guard lock(mutex_); !refusal_.empty()) throw Error(refusal_);
  maker_.submit(id_, std::move(input));
}

std::optional<VectorList> LocalClient::next_list(const Profile& profile) {
  ask_again(profile);
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return list_ || stopped_ || !refusal_.empty(); });
  if (!refusal_.empty()) throw Error(refusal_);
  if (stopped_) return std::nullopt;
  return std::exchange(list_, std::nullopt);
}

std::future<void> LocalClient::forward_lists(std::function<void(const VectorList&)> take,
                                             std::function<bool()> passes_over) {
  const std::lock_guard lock(mutex_);
  forward_ = std::move(take);
  passes_over_ = std::move(passes_over);
  announce_if_ended();
  return forwarding_ended_.get_future();
}

void LocalClient::ask_again(const Profile& profile) {
  maker_.ask(id_, protocol::Request::for_list(profile));
}

void LocalClient::stop() {
  const std::lock_guard lock(mutex_);
  stopped_ = true;
  announce_if_ended();
}

bool LocalClient::take_list(const VectorList& list) {
  const std::lock_guard lock(mutex_);
  if (forward_) {
    forward_(list);
    return true;
  }
  list_ = list;
  changed_.notify_all();
  return false;
}

bool LocalClient::passes_over() {
  const std::lock_guard lock(mutex_);
  return forward_ && passes_over_();
}

void LocalClient::refuse(const std::string& reason) {
  const std::lock_guard lock(mutex_);
  refusal_ = reason;
  announce_if_ended();
}

void LocalClient::announce_if_ended() {
  if (!stopped_ && refusal_.empty()) return;
  changed_.notify_all();
  if (!std::exchange(forward_, nullptr)) return;
  if (refusal_.empty()) return forwarding_ended_.set_value();
  forwarding_ended_.set_exception(std::make_exception_ptr(Error(refusal_)));
}

}  // namespace vecdoom::server

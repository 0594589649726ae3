#include "server/local_client.hpp"

#include <utility>

#include "base/error.hpp"

namespace vecdoom::server {

LocalClient::LocalClient(FrameMaker& maker)
    : maker_(maker),
      id_(maker.join({.take_list =
                          [this](const VectorList& list) {
                            const std::lock_guard lock(mutex_);
                            list_ = list;
                            changed_.notify_all();
                          },
                      .refuse =
                          [this](const std::string& reason) {
                            const std::lock_guard lock(mutex_);
                            refusal_ = reason;
                            changed_.notify_all();
                          }})) {}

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

void LocalClient::ask_again(const Profile& profile) {
  maker_.ask(id_, protocol::Request::for_list(profile));
}

void LocalClient::stop() {
  const std::lock_guard lock(mutex_);
  stopped_ = true;
  changed_.notify_all();
}

}  // namespace vecdoom::server

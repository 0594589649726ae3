#include "protocol/socket/lasting_subscriber.hpp"

namespace vecdoom::protocol {

LastingSubscriber::LastingSubscriber(std::string address, WarningSink notify)
    : address_(std::move(address)),
      notify_(std::move(notify)),
      subscriber_(std::make_unique<Subscriber>(address_)) {}

std::optional<VectorList> LastingSubscriber::next_list(const Profile& profile) {
  do {
    if (std::optional<VectorList> list = subscriber_->next_list(profile)) return list;
    if (subscriber_->server_stopped()) {
      notify_(fmt::format("{}: the server has stopped", address_));
      break;
    }
  } while (reconnect());
  return std::nullopt;
}

bool LastingSubscriber::reconnect() {
  constexpr std::chrono::milliseconds kPause{250};
  std::unique_lock lock(mutex_);
  if (stopped_) return false;
  notify_(fmt::format("{}: the server has died; waiting to reconnect", address_));
  while (!changed_.wait_for(lock, kPause, [&] { return stopped_; })) {
    try {
      subscriber_ = std::make_unique<Subscriber>(address_);
    } catch (const Error&) {
      continue;
    }
    notify_(fmt::format("{}: connected again", address_));
    return true;
  }
  return false;
}

void LastingSubscriber::ask_again(const Profile& profile) {
  const std::lock_guard lock(mutex_);
  subscriber_->ask_again(profile);
}

void LastingSubscriber::stop() {
  const std::lock_guard lock(mutex_);
  stopped_ = true;
  subscriber_->stop();
  changed_.notify_all();
}

}  // namespace vecdoom::protocol

#include "server/lockstep.hpp"

#include "base/error.hpp"

namespace vecdoom::server {

Lockstep::Lockstep(const pipeline::Pipeline& prototype, const Profile& profile)
    : profile_(profile),
      server_(std::in_place, std::make_shared<delivery::FrameHub>(), prototype, server_options()),
      producer_(server_->address()),
      subscribers_{protocol::Subscriber(server_->address()),
                   protocol::Subscriber(server_->address())} {}

Options Lockstep::server_options() {
  return {.address = folder_.path() / "socket",
          .standard = profile_,
          .timeout = std::chrono::hours(24),
          .on_producer_gone = [this](const std::string& reason) {
            if (reason.empty()) return;
            refusal_.set_value(reason);
            subscribers_[0].stop();  // the one that is waiting
          }};
}

std::array<VectorList, 2> Lockstep::frame(const pipeline::Input& input) {
  std::visit([&](const auto& value) { producer_.send(value); }, input);
  return {receive(subscribers_[0]), receive(subscribers_[1])};
}

VectorList Lockstep::receive(protocol::Subscriber& subscriber) {
  if (std::optional<VectorList> list = subscriber.next_list(profile_)) return std::move(*list);
  throw Error(refusal_.get_future().get());
}

}  // namespace vecdoom::server

#include "display/output_switch.hpp"

#include <utility>

#include "base/error.hpp"

namespace vecdoom::display {

OutputSwitch::OutputSwitch(Opener open, std::string name,
                           std::function<void(const std::string&)> notify)
    : open_(std::move(open)),
      notify_(std::move(notify)),
      name_(std::move(name)),
      output_(open_(name_)) {}

void OutputSwitch::choose(std::string name) {
  const std::lock_guard lock(mutex_);
  chosen_ = std::move(name);
}

std::string OutputSwitch::name() const {
  const std::lock_guard lock(mutex_);
  return name_;
}

Profile OutputSwitch::profile() const {
  const std::lock_guard lock(mutex_);
  return output_->profile();
}

void OutputSwitch::present(const VectorList& list) {
  std::unique_lock lock(mutex_);
  const std::optional<std::string> chosen = std::exchange(chosen_, std::nullopt);
  lock.unlock();
  if (chosen && *chosen != name_) {
    // The list was fitted for the last output. If the profile changes, the frame comes again.
    const Profile fitted_to = output_->profile();
    change_to(*chosen);
    if (output_->profile() != fitted_to) return;
  }
  output_->present(list);
}

void OutputSwitch::change_to(const std::string& name) {
  std::unique_ptr<Output> next;
  try {
    next = open_(name);
  } catch (const Error& error) {
    return notify_(fmt::format("staying with {}: {}", name_, error.what()));
  }
  output_->finish();
  const std::lock_guard lock(mutex_);
  output_.swap(next);
  name_ = name;
}

}  // namespace vecdoom::display

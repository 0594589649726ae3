#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "outputs/output.hpp"

namespace vecdoom::display {

/// An output that can be changed for another, by name, while it runs.
class OutputSwitch final : public Output {
 public:
  using Opener = std::function<std::unique_ptr<Output>(const std::string& name)>;

  /// `notify` hears why an output that was chosen later could not be opened.
  OutputSwitch(Opener open, std::string name, std::function<void(const std::string&)> notify);

  /// Takes effect with the next list. Any thread may call these.
  void choose(std::string name);
  std::string name() const;

  Profile profile() const override;
  void present(const VectorList& list) override;
  void idle() override { output_->idle(); }
  void finish() override { output_->finish(); }

 private:
  void change_to(const std::string& name);

  const Opener open_;
  const std::function<void(const std::string&)> notify_;
  mutable std::mutex mutex_;  // guards changes to this group
  std::string name_;
  std::optional<std::string> chosen_;
  std::unique_ptr<Output> output_;
};

}  // namespace vecdoom::display

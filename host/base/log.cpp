#include "base/log.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <chrono>
#include <mutex>
#include <unordered_set>

#include "base/text.hpp"

namespace vecdoom {
namespace {

class TextOnlyLogger final : public spdlog::logger {
 public:
  TextOnlyLogger() : logger("vecdoom", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()) {}

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    const std::string text = displayed({message.payload.data(), message.payload.size()});
    spdlog::details::log_msg shown = message;
    shown.payload = text;
    logger::sink_it_(shown);
  }
};

class WarningFilter {
 public:
  explicit WarningFilter(WarningSink sink) : sink_(std::move(sink)) {}

  void add(const std::string& warning) {
    constexpr size_t kMostRemembered = 100'000;
    const std::scoped_lock lock(mutex_);
    if (seen_.size() == kMostRemembered) seen_.clear();
    if (!seen_.insert(std::hash<std::string>()(warning)).second) return;

    const Clock::time_point now = Clock::now();
    if (count_ == 0 || now - minute_start_ > std::chrono::minutes(1)) {
      minute_start_ = now;
      count_ = 0;
    }
    if (++count_ <= kMostWarningsAMinute) sink_(warning);
    if (count_ == kMostWarningsAMinute + 1) {
      sink_(fmt::format("there are more warnings than these {}; the rest are not shown",
                        kMostWarningsAMinute));
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  WarningSink sink_;
  std::mutex mutex_;
  std::unordered_set<size_t> seen_;  // hashes, since a warning may be long
  Clock::time_point minute_start_;
  size_t count_ = 0;  // of new warnings in this minute
};

}  // namespace

void start_log() {
  spdlog::set_default_logger(std::make_shared<TextOnlyLogger>());
  spdlog::set_pattern("vecdoom: %^%l%$: %v");
}

std::string displayed(std::string_view message) {
  constexpr size_t kLongestHalf = 2000;
  std::string shortened;
  if (message.size() > 2 * kLongestHalf) {
    shortened = fmt::format("{} [...] {}", message.substr(0, kLongestHalf),
                            message.substr(message.size() - kLongestHalf));
    message = shortened;
  }
  std::string shown;
  for (size_t end = 0; (end = message.find('\n')) != std::string_view::npos;) {
    shown += printable(message.substr(0, end));
    message.remove_prefix(end + 1);
    shown += message.starts_with("  ") ? "\n" : "\n  ";
  }
  return shown + printable(message);
}

WarningSink without_flooding(WarningSink sink) {
  return [filter = std::make_shared<WarningFilter>(std::move(sink))](const std::string& warning) {
    filter->add(warning);
  };
}

}  // namespace vecdoom

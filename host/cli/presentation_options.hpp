#pragma once

#include <list>

#include "cli/recordings.hpp"
#include "display/live_recorder.hpp"

namespace vecdoom::cli {

/// A feed from a LocalClient or a socket's Subscriber, which it keeps alive.
template <typename Client>
display::Feed feed_from(const std::shared_ptr<Client>& client) {
  return {.next_list = [client](const Profile& profile) { return client->next_list(profile); },
          .stop = [client] { client->stop(); },
          .ask_again = [client](const Profile& profile) { client->ask_again(profile); }};
}

/// The flags that play and display share: the output, the window and the recordings.
struct PresentationOptions {
  OutputOptions output;
  RecordingOptions recordings;
  display::Presentation view;

  void add_to(CLI::App& command);

  /// Opens the output, which may take a board some time. These options must outlive the result.
  std::unique_ptr<display::Display> open() const;

  /// Shows the feed until it ends or the user stops it, and logs what was shown. Each recording
  /// takes a feed of its own from `subscribe`. Call catch_interrupts() first, so that Ctrl-C is
  /// such a stop.
  void run(display::Display& display, display::Feed feed,
           const std::function<display::Feed()>& subscribe, SoundBus* sound = nullptr) const;
};

}  // namespace vecdoom::cli

#include <spdlog/spdlog.h>

#include "base/interrupt.hpp"
#include "cli/presentation_options.hpp"

#include "protocol/socket/lasting_subscriber.hpp"
#include "server/server.hpp"

namespace vecdoom::cli {
namespace {

struct SubscriptionOptions {
  std::string address = server::kDefaultAddress;
  PresentationOptions display;
};

void display_subscription(const SubscriptionOptions& options) {
  // A server drops a peer that is slow to speak, and a board may be slow to answer.
  const std::unique_ptr<display::Display> display = options.display.open();
  const auto subscribe = [&] {
    return feed_from(std::make_shared<protocol::LastingSubscriber>(
        options.address, [](const std::string& news) { spdlog::info("{}", news); }));
  };
  const display::Feed feed = subscribe();
  catch_interrupts();
  spdlog::info("connected to {}; showing frames as they come", options.address);
  options.display.run(*display, feed, subscribe);
}

}  // namespace

void add_display(CLI::App& app) {
  const auto options = std::make_shared<SubscriptionOptions>();
  CLI::App& command = *app.add_subcommand("display", "Show a server's frames on a device");
  command.footer(
      "It ends when the server is shut down, and reconnects if it dies. A slow device skips\n"
      "frames.\n\n"
      "Example: vecdoom display --connect 6660 --device rtl");
  command.add_option("--connect", options->address, "HOST:PORT, PORT, or a Unix socket's path")
      ->type_name("ADDRESS")
      ->capture_default_str();
  options->display.add_to(command);
  command.callback([options] { display_subscription(*options); });
}

}  // namespace vecdoom::cli

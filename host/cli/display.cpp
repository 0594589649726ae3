#include <spdlog/spdlog.h>

#include "base/interrupt.hpp"
#include "cli/display_options.hpp"
#include "outputs/window/window.hpp"
#include "protocol/socket/clients.hpp"
#include "server/server.hpp"

namespace vecdoom::cli {
namespace {

struct SubscriptionOptions {
  std::string address = server::kDefaultAddress;
  DisplayOptions display;
};

void display_subscription(const SubscriptionOptions& options) {
  if (!options.display.view.headless) require_screen();
  // A server drops a peer that is slow to speak, and a board may be slow to answer.
  const std::unique_ptr<fpga::Device> device = options.display.device.open();
  protocol::Subscriber subscriber(options.address);
  catch_interrupts();
  spdlog::info("connected to {}; showing frames as they come", options.address);
  options.display.run(
      *device,
      {.next_list = [&, limits = device->limits()] { return subscriber.next_list(limits); },
       .stop = [&] { subscriber.stop(); }});
}

}  // namespace

void add_display(CLI::App& app) {
  const auto options = std::make_shared<SubscriptionOptions>();
  CLI::App& command = *app.add_subcommand("display", "Show a server's frames on a device");
  command.footer(
      "It ends when the server does. A slow device skips frames.\n\n"
      "Example: vecdoom display --connect 6660 --device rtl");
  command.add_option("--connect", options->address, "HOST:PORT, PORT, or a Unix socket's path")
      ->type_name("ADDRESS")
      ->capture_default_str();
  options->display.add_to(command);
  command.callback([options] { display_subscription(*options); });
}

}  // namespace vecdoom::cli

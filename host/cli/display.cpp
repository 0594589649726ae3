#include <spdlog/spdlog.h>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "cli/host.hpp"
#include "cli/presentation_options.hpp"
#include "cli/trace_argument.hpp"
#include "display/trace_player.hpp"
#include "protocol/socket/lasting_subscriber.hpp"
#include "server/server.hpp"

namespace vecdoom::cli {
namespace {

struct DisplayCommandOptions {
  std::string address = server::kDefaultAddress;
  std::filesystem::path trace;
  bool loop = false;
  HostOptions host;
  PresentationOptions display;
};

void display_trace(const DisplayCommandOptions& options) {
  using display::Looping;
  require_apart(options.host.wads.find_with({options.trace}), options.display.recordings.paths());
  const Looping otherwise = options.display.view.headless ? Looping::never : Looping::lone_frame;
  Host host(options.host);
  display::TracePlayer player(options.trace, options.loop ? Looping::always : otherwise,
                              host.pipeline, log_warning);
  const std::unique_ptr<display::Display> display = options.display.open();
  catch_interrupts();
  options.display.run(*display, player.subscribe(), [&] { return player.subscribe(); });
}

void display_subscription(const DisplayCommandOptions& options) {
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
  const auto options = std::make_shared<DisplayCommandOptions>();
  CLI::App& command =
      *app.add_subcommand("display", "Show a server's frames, or a file, on a device");
  command.footer(
      "It ends when the server is shut down, and reconnects if it dies. A slow device skips\n"
      "frames.\n\n"
      "Example: vecdoom display --connect 6660 --device rtl\n"
      "         vecdoom display pattern --device scope");
  CLI::Option* trace = add_trace_to(command, options->trace)->required(false);
  command.add_option("--connect", options->address, "HOST:PORT, PORT, or a Unix socket's path")
      ->type_name("ADDRESS")
      ->capture_default_str()
      ->excludes(trace);
  command.add_flag("--loop", options->loop, "Play the file until stopped")->needs(trace);
  options->host.add_to(command);
  for (const char* name : {"--iwad", "--file", "--art", "--max-vectors"})
    command.get_option(name)->needs(trace);
  options->display.add_to(command);
  command.callback([options] {
    options->trace.empty() ? display_subscription(*options) : display_trace(*options);
  });
}

}  // namespace vecdoom::cli

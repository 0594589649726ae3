#include "cli/host.hpp"
#include "cli/trace_argument.hpp"
#include "pipeline/benchmark.hpp"
#include "protocol/files.hpp"

namespace vecdoom::cli {
namespace {

struct BenchOptions {
  HostOptions host;
  std::filesystem::path trace;
  int repeat = 1;
  bool json = false;
};

void bench_trace(const BenchOptions& options) {
  protocol::Reader<Scene> trace(options.trace, log_warning);
  Host host(options.host);
  pipeline::Benchmark benchmark(host.pipeline, options.repeat);
  trace.for_each([&](const Scene& scene) { benchmark.add(scene); });
  benchmark.finish();
  fmt::print("{}", options.json ? benchmark.json() : benchmark.table());
}

}  // namespace

void add_bench(CLI::App& app) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App& command = *app.add_subcommand("bench", "Time each stage, from scene to link bytes");
  command.footer("Example: vecdoom bench walk.jsonl --repeat 10");
  add_trace_to(command, options->trace);
  options->host.add_to(command);
  options->host.add_size_to(command);
  command.add_option("--repeat", options->repeat, "Timed passes over the trace")
      ->type_name("N")
      ->check(from_one_to(100'000));
  command.add_flag("--json", options->json, "Print JSON in place of a table");
  command.callback([options] { bench_trace(*options); });
}

}  // namespace vecdoom::cli

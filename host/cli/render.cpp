#include <spdlog/spdlog.h>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "cli/host.hpp"
#include "cli/trace_argument.hpp"
#include "formats/picture/png.hpp"
#include "outputs/files/list_svg.hpp"
#include "outputs/fpga/icebreaker/pixel_rule.hpp"
#include "pipeline/omissions.hpp"
#include "protocol/files.hpp"
#include "renderer/painter.hpp"

namespace vecdoom::cli {
namespace {

struct RenderOptions {
  HostOptions host;
  std::filesystem::path trace;
  std::filesystem::path raster;
  std::filesystem::path visibility;
  std::filesystem::path vectors;
  std::filesystem::path png;
  std::filesystem::path svg;

  bool needs_vectors() const { return !vectors.empty() || !png.empty() || !svg.empty(); }
  bool has_output() const { return needs_vectors() || !raster.empty() || !visibility.empty(); }
};

void render_trace(const RenderOptions& options) {
  protocol::Reader<Scene> trace(options.trace, log_warning);
  require_apart(options.host.wads.find_with({options.trace}),
                {options.visibility, options.vectors});
  Host host(options.host);
  catch_interrupts();
  renderer::Painter painter(host.resources, options.host.settings.size);
  std::optional<protocol::Writer<Visibility>> visibility_file;
  std::optional<protocol::Writer<VectorList>> vector_file;
  if (!options.visibility.empty()) visibility_file.emplace(options.visibility);
  if (!options.vectors.empty()) vector_file.emplace(options.vectors);

  size_t frames = 0;
  pipeline::Omissions omissions;
  while (const std::optional<Scene> scene = trace.next()) {
    if (interrupted()) fail("interrupted after {} frames", frames);
    const size_t number = frames++;
    const Visibility& visibility = *trace.in_place([&] { return &host.pipeline.render(*scene); });
    if (visibility_file) visibility_file->write(visibility);
    if (!options.raster.empty()) {
      write_file(numbered_file(options.raster, number, ".png"),
                 picture::encode_png(painter.paint(visibility), host.resources.palette()));
    }
    if (!options.needs_vectors()) continue;

    const VectorList& list = host.pipeline.vectorize(visibility);
    omissions.add(list);
    if (vector_file) vector_file->write(list);
    if (!options.png.empty()) {
      write_file(numbered_file(options.png, number, ".png"),
                 picture::encode_png(fpga::rasterize(list), display_palette(list.tint)));
    }
    if (!options.svg.empty()) {
      write_file(numbered_file(options.svg, number, ".svg"), files::encode_svg(list));
    }
  }

  if (visibility_file) visibility_file->finish();
  if (vector_file) vector_file->finish();
  spdlog::info("rendered {} frame{}{}", frames, frames == 1 ? "" : "s",
               options.has_output() ? "" : " and wrote nothing; --png DIR keeps the pictures");
  if (omissions.frames > 0) spdlog::info("{}", omissions.describe());
}

}  // namespace

void add_render(CLI::App& app) {
  const auto options = std::make_shared<RenderOptions>();
  CLI::App& command = *app.add_subcommand("render", "Export any stage of a trace, offline");
  command.footer("Example: vecdoom render walk.jsonl --png frames --vectors lists.jsonl");
  add_trace_to(command, options->trace);
  options->host.add_to(command);
  options->host.add_size_to(command);
  command.add_option("--raster", options->raster, "Doom's own pictures")->type_name("DIR");
  command.add_option("--visibility", options->visibility, "What the renderer accepted")
      ->type_name("FILE");
  command.add_option("--vectors", options->vectors, "Vector lists")->type_name("FILE");
  command.add_option("--png", options->png, "Vector pictures, by the device's pixel rule")
      ->type_name("DIR");
  command.add_option("--svg", options->svg, "Vector pictures, as SVG")->type_name("DIR");
  command.callback([options] { render_trace(*options); });
}

}  // namespace vecdoom::cli

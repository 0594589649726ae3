#include "verify/html_report.hpp"

#include <fmt/format.h>

#include <numeric>

#include "formats/picture/markup.hpp"
#include "verify/pictures.hpp"
#include "verify/plot.hpp"

namespace vecdoom::verify {
namespace {

constexpr size_t kMostExhibits = 16;

constexpr std::string_view kStyle = R"(
body { background: #101114; color: #d6d8dc; font: 15px/1.5 sans-serif; max-width: 1300px;
       margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.5em; overflow-wrap: anywhere } h2 { font-size: 1.15em; margin-top: 2em }
pre { white-space: pre-wrap; font-size: 14px; padding: .8em 1em; background: #1a1c21;
      border-left: 4px solid #4c6 }
pre.bad { border-color: #f55 }
figure { margin: 0 0 1.2em } figcaption { color: #9aa0a8 } b { color: #d6d8dc; margin-right: .5em }
.row { display: grid; grid-template-columns: 1fr 1fr; gap: 0 12px }
img { width: 100%; display: block; outline: 1px solid #2a2d33 }
text { fill: #9aa0a8; font-size: 12px } .axis { fill: none; stroke: #555 }
.value { fill: #3d8fd1 } .limit { fill: none; stroke: #f55; stroke-dasharray: 5 3 }
)";

std::string figure(std::string_view caption, const RgbPicture& shown) {
  return fmt::format("<figure><figcaption>{}</figcaption><img alt=\"\" src=\"{}\"></figure>\n",
                     caption, picture::data_url(shown));
}

}  // namespace

HtmlReport::HtmlReport(std::string trace, std::string device, const fpga::DeviceLimits& limits)
    : trace_(std::move(trace)), device_(std::move(device)), predictor_(limits) {}

void HtmlReport::add(const CheckedFrame& frame) {
  measure(frame);
  if (frame.mismatch) {
    mismatch_ = "<h2>The mismatch</h2>\n" + exhibit(frame);
    return;
  }
  if (frame.number % stride_ != 0) return;
  exhibits_.push_back({frame.number, exhibit(frame)});
  if (exhibits_.size() <= kMostExhibits) return;
  stride_ *= 2;
  std::erase_if(exhibits_, [&](const Exhibit& kept) { return kept.frame % stride_ != 0; });
}

void HtmlReport::measure(const CheckedFrame& frame) {
  const fpga::Load load = predictor_.predict(frame.list.vectors);
  const std::span<const fpga::ScanlineLoad> scanlines = predictor_.scanlines();
  int busy = 0;
  for (const fpga::ScanlineLoad& line : scanlines) {
    busy = std::max(busy, 100 * line.clocks / std::max(line.allowance, 1));
  }
  if (busy_percent_.empty() || busy > busy_percent_[busiest_frame_]) {
    busiest_frame_ = busy_percent_.size();
    busiest_scanlines_.assign(scanlines.begin(), scanlines.end());
  }
  vectors_.push_back(load.vectors);
  bytes_.push_back(static_cast<int>(load.link_bytes));
  active_.push_back(load.peak_active);
  busy_percent_.push_back(busy);
  left_out_ = std::accumulate(frame.list.left_out.begin(), frame.list.left_out.end(), left_out_);
  failsafe_frames_ += frame.shown.status.failsafes.any() ? 1 : 0;
  resends_ += frame.shown.resends;
}

std::string HtmlReport::exhibit(const CheckedFrame& frame) const {
  const RgbPicture& expected = frame.expected.picture.value();
  const std::optional<RgbPicture>& shown = frame.shown.picture;
  std::string cells = figure(fmt::format("<b>Frame {}</b> model, tic {}, {} vectors", frame.number,
                                         frame.list.tic, frame.list.vectors.size()),
                             expected);
  const std::string caption =
      fmt::format("{}, scan-out CRC {:08x} (model {:08x})", picture::escaped(device_),
                  frame.shown.status.scan_crc, frame.expected.status.scan_crc);
  cells += shown ? figure(caption, *shown) : fmt::format("<figure>{}</figure>", caption);
  if (shown && frame.mismatch) {
    cells += figure("Red is missing, green is extra, yellow has another colour",
                    difference_view(expected, *shown));
  }
  return fmt::format("<div class=\"row\">\n{}</div>\n", cells);
}

std::string HtmlReport::plots() const {
  const fpga::DeviceLimits& limits = predictor_.limits();
  Plot clocks{fmt::format("Clocks used in frame {}", busiest_frame_), "scanline"};
  Plot active{fmt::format("Vectors crossed in frame {}", busiest_frame_), "scanline"};
  active.limits = {limits.max_active};
  for (const fpga::ScanlineLoad& line : busiest_scanlines_) {
    clocks.values.push_back(line.clocks);
    clocks.limits.push_back(line.allowance);
    active.values.push_back(line.active);
  }
  return to_html({"Vectors", "frame", vectors_, {limits.max_vectors}}) +
         to_html({"Link bytes", "frame", bytes_, {static_cast<int>(limits.link_bytes)}}) +
         to_html({"Most vectors on a scanline", "frame", active_, {limits.max_active}}) +
         to_html({"Busiest scanline, % of its clocks", "frame", busy_percent_, {100}}) +
         to_html(active) + to_html(clocks);
}

std::string HtmlReport::html(const std::string& verdict) const {
  std::string frames;
  for (const Exhibit& kept : exhibits_) frames += kept.html;
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>{title}</title><style>{style}</style>
<h1>{title}</h1>
<pre class="{state}">{verdict}</pre>
<p>Vectors left out to fit the device: {left_out}. Frames in which a failsafe fired: {failsafes}.
Packets sent again: {resends}.</p>
{mismatch}<h2>Load, against the device's limits (dashed)</h2>
<div class="row">{plots}</div>
<h2>Frames</h2>
{frames}</html>
)",
      fmt::arg("title", picture::escaped(fmt::format("{} on {}", trace_, device_))),
      fmt::arg("style", kStyle), fmt::arg("state", mismatch_.empty() ? "good" : "bad"),
      fmt::arg("verdict", picture::escaped(verdict)), fmt::arg("left_out", left_out_),
      fmt::arg("failsafes", failsafe_frames_), fmt::arg("resends", resends_),
      fmt::arg("mismatch", mismatch_), fmt::arg("plots", plots()), fmt::arg("frames", frames));
}

}  // namespace vecdoom::verify

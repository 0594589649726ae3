#include "display/statistics.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

#include "assets/font/font.hpp"
#include "display/annotation.hpp"
#include "outputs/fpga/link/encoder.hpp"

namespace vecdoom::display {
namespace {

constexpr int kPanelLeft = 8;
constexpr int kPanelRight = 200;
constexpr int kPanelTop = 36;  // below the game's messages
constexpr int kRowPitch = 13;
constexpr float kLetterHeight = 8;

}  // namespace

void StatisticsPanel::add_to(Drawing& drawing) const {
  annotate(drawing, text_, {0, kPanelTop - kRowPitch / 2, kPanelRight + kPanelLeft, bottom_},
           font::Align::left);
}

void StatisticsPanel::update(const VectorList& list, const Readings& readings,
                             const delivery::Status& status, delivery::TimePoint now) {
  if (now - refreshed_ < std::chrono::milliseconds(500)) return;
  const double seconds = std::chrono::duration<double>(now - refreshed_).count();
  const double rate = static_cast<double>(readings.frames_shown - frames_then_) / seconds;
  refreshed_ = now;
  frames_then_ = readings.frames_shown;
  text_.clear();
  bottom_ = kPanelTop;

  add_row("frames a second", fmt::format("{:.0f}", rate), Hue::white);
  add_row("frames skipped", fmt::to_string(readings.frames_skipped), Hue::white);
  add_row("link bytes", fmt::to_string(fpga::link_bytes(list)), Hue::white);

  CountsByKind counts{};
  for (const Vector& line : list.vectors) ++counts[static_cast<size_t>(line.kind)];
  add_row("vectors", fmt::to_string(list.vectors.size()), Hue::white);
  for (size_t kind = 0; kind < counts.size(); ++kind) {
    add_row(kVectorKindNames[kind], fmt::to_string(counts[kind]), Hue::green);
  }
  add_row("left out", fmt::to_string(std::reduce(list.left_out.begin(), list.left_out.end())),
          Hue::yellow);

  add_stage_rows(readings.times);
  add_cpu_rows(status.cpu_times(), seconds);
}

void StatisticsPanel::add_stage_rows(const StageTimes& times) {
  add_row("microseconds", fmt::format("{:.0f}", std::reduce(times.begin(), times.end())),
          Hue::white);
  // Encoding for the link is the output's own work, and is not timed.
  for (size_t stage = 0; stage < static_cast<size_t>(Stage::encoding); ++stage) {
    add_row(kStageNames[stage], fmt::format("{:.0f}", times[stage]), Hue::cyan);
  }
}

/// For each sixtieth of a second, since a picture that stands still has no frames.
void StatisticsPanel::add_cpu_rows(const CpuTimes& times, double seconds) {
  CpuTimes before = std::exchange(cpu_times_then_, times);
  std::map<std::string, double> microseconds;
  double total = 0;
  for (const auto& [name, time] : times) {
    const std::chrono::duration<double, std::micro> spent = time - before[name];
    microseconds[name] = std::max(spent.count(), 0.) / (60 * seconds);
    total += microseconds[name];
  }
  add_row("cpu us in 1/60 s", fmt::format("{:.0f}", total), Hue::white);
  for (const auto& [name, spent] : microseconds) {
    if (spent >= 1) add_row(name, fmt::format("{:.0f}", spent), Hue::cyan);
  }
}

/// White rows are totals; the others are indented under them.
void StatisticsPanel::add_row(std::string_view label, std::string_view value, Hue hue) {
  font::Style style{.height = kLetterHeight, .color = shade(hue, 1)};
  font::write(text_, kDisplaySize, label, hue == Hue::white ? kPanelLeft : 2 * kPanelLeft, bottom_,
              style);
  style.align = font::Align::right;
  font::write(text_, kDisplaySize, value, kPanelRight, bottom_, style);
  bottom_ += kRowPitch;
}

}  // namespace vecdoom::display

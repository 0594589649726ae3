#include "verify/difference.hpp"

#include <fmt/ranges.h>

#include "base/error.hpp"
#include "outputs/fpga/icebreaker/load.hpp"
#include "verify/mismatch.hpp"

namespace vecdoom::verify {
namespace {

struct StageWords {
  std::string_view name;
  std::string_view symptom;
};

constexpr std::array<StageWords, 3> kStageWords = {{
    {"link", "the device decoded another list than this one"},
    {"binning", "the list arrived intact, but the device's memory holds another"},
    {"scan-out", "the device holds the right list, but draws it wrongly"},
}};

const StageWords& words_for(fpga::CoreStage stage) {
  return kStageWords.at(static_cast<size_t>(stage));
}

std::string_view name_of(Change change) {
  return kChangeNames.at(static_cast<size_t>(change));
}

std::string tint_text(Tint tint) {
  return fmt::format("({},{},{}) at {}", tint.color.red, tint.color.green, tint.color.blue,
                     tint.strength);
}

std::string finding_text(const Finding& finding, Labels labels) {
  std::vector<std::string> sides;
  if (finding.a) sides.push_back(describe(*finding.a));
  if (finding.b) sides.push_back(describe(*finding.b, labels));
  return fmt::format("{}: {}", name_of(finding.change), fmt::join(sides, " -> "));
}

std::string entry_json(const std::optional<Entry>& entry, Labels labels) {
  if (!entry) return "null";
  const Vector& vector = entry->vector;
  std::string json =
      fmt::format(R"({{"index":{},"x0":{},"y0":{},"x1":{},"y1":{},"color":{})", entry->index,
                  vector.x0, vector.y0, vector.x1, vector.y1, vector.color);
  if (labels == Labels::lost) return json + '}';
  return fmt::format(R"({},"kind":"{}","owner":{}}})", json,
                     kVectorKindNames.at(static_cast<size_t>(vector.kind)), vector.owner);
}

}  // namespace

Difference compare_lists(const VectorList& a, const VectorList& b) {
  Difference difference{align(a.vectors, b.vectors, Labels::kept)};
  if (a.size != b.size) {
    difference.notes.push_back(fmt::format("size: {}x{} -> {}x{}", a.size.width, a.size.height,
                                           b.size.width, b.size.height));
  }
  if (a.tint != b.tint) {
    difference.notes.push_back(fmt::format("tint: {} -> {}", tint_text(a.tint), tint_text(b.tint)));
  }
  return difference;
}

Difference compare_with_held(const VectorList& list, fpga::Device& device) {
  const fpga::ReadBack held = device.read_back();
  Difference difference{.findings = align(list.vectors, held.vectors, Labels::lost),
                        .labels = Labels::lost,
                        .fault = fpga::locate_fault(list, held, device.limits()),
                        .notes = held.damage};
  if (!fpga::LoadPredictor(device.limits()).predict(list.vectors).drawable()) {
    difference.notes.emplace_back("the list is past the device's limits, so a failsafe cuts it");
  }
  return difference;
}

Difference show_and_compare(const VectorList& list, fpga::Device& device) {
  const fpga::Shown shown = device.show(list);
  Difference difference = compare_with_held(list, device);
  const fpga::Shown expected = fpga::open_model(device.limits())->show(list);
  if (const std::optional<Mismatch> mismatch = find_mismatch(list, expected, shown)) {
    difference.notes.push_back(describe(*mismatch));
    difference.fault = difference.fault.value_or(fpga::CoreStage::scan_out);
  }
  return difference;
}

std::string diagnose(const CheckedFrame& frame, fpga::Device& device) {
  constexpr size_t kMostFindings = 10;
  const std::string symptom = describe(frame.mismatch.value());
  Difference again;
  try {
    again = show_and_compare(frame.list, device);
  } catch (const Error& error) {  // which must not hide the mismatch
    again.notes.push_back(fmt::format("no read-back: {}", error.what()));
  }
  if (!again.any()) again.notes.emplace_back("sent again, the list was shown correctly");
  std::erase(again.notes, symptom);
  if (again.findings.size() > kMostFindings) {
    again.notes.push_back(
        fmt::format("further findings: {}", again.findings.size() - kMostFindings));
    again.findings.resize(kMostFindings);
  }
  return fmt::format("frame {}: {}\n{}", frame.number, symptom, to_text(again, frame.number));
}

std::string to_text(const Difference& difference, size_t frame) {
  std::string text;
  const auto add = [&](std::string_view line) {
    text += fmt::format("frame {}: {}\n", frame, line);
  };
  for (const Finding& finding : difference.findings) add(finding_text(finding, difference.labels));
  for (const std::string& note : difference.notes) add(note);
  if (difference.fault) {
    const StageWords& words = words_for(*difference.fault);
    add(fmt::format("at fault: {} ({})", words.name, words.symptom));
  }
  return text;
}

std::string to_json(const Difference& difference, size_t frame) {
  std::vector<std::string> findings;
  findings.reserve(difference.findings.size());
  for (const Finding& finding : difference.findings) {
    findings.push_back(fmt::format(R"({{"change":"{}","a":{},"b":{}}})", name_of(finding.change),
                                   entry_json(finding.a, Labels::kept),
                                   entry_json(finding.b, difference.labels)));
  }
  const std::string fault =
      difference.fault ? fmt::format("{:?}", words_for(*difference.fault).name) : "null";
  return fmt::format(R"({{"frame":{},"fault":{},"notes":[{:?}],"findings":[{}]}})", frame, fault,
                     fmt::join(difference.notes, ","), fmt::join(findings, ",")) +
         '\n';
}

}  // namespace vecdoom::verify

#include "sources/game/engine/demo_recording.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "base/files.hpp"

namespace vecdoom::game {

DemoRecording::DemoRecording(const Options& options, const std::filesystem::path& scratch)
    : draft_(scratch / "recorded") {
  const auto flag = options.find("-record");
  if (flag == options.arguments.end()) return;
  if (flag + 1 == options.arguments.end()) fail("-record needs a name for the demo");
  if (!options.demo.empty()) fail("-record cannot be used while a demo plays");
  path_ = boost::iends_with(flag[1], ".lmp") ? flag[1] : flag[1] + ".lmp";
  const OutputFile trial(path_);
}

std::vector<std::string> DemoRecording::arguments() const {
  if (!is_wanted()) return {};
  return {"-record", draft_};
}

void DemoRecording::publish() const {
  constexpr char kEndOfDemo = '\x80';
  const std::filesystem::path draft = draft_.string() + ".lmp";
  const std::string bytes = exists(draft) ? read_file(draft) : "";
  if (!bytes.ends_with(kEndOfDemo)) {
    fail("{}: the engine did not write the whole demo; is the disk of {} full?", path_.string(),
         draft.parent_path().string());
  }
  write_file(path_, bytes);
}

}  // namespace vecdoom::game

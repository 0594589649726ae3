#include "sources/game/engine/demo_recording.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "base/files.hpp"

namespace vecdoom::game {
namespace {

constexpr char kEndOfDemo = '\x80';
constexpr std::string_view kEnginesDemo = "recorded";  // the engine adds the extension

}  // namespace

DemoRecording::DemoRecording(const Options& options) : notify_(options.notify) {
  const auto flag = options.find("-record");
  if (flag + 1 == options.arguments.end()) fail("-record needs a name for the demo");
  if (!options.demo.empty()) fail("-record cannot be used while a demo plays");
  path_ = boost::iends_with(flag[1], ".lmp") ? flag[1] : flag[1] + ".lmp";
  const OutputFile trial(path_);
}

Options DemoRecording::for_engine(Options options) const {
  for (size_t i = 1; i < options.arguments.size(); ++i) {
    if (boost::iequals(options.arguments[i - 1], "-record")) {
      options.arguments[i] = folder_.path() / kEnginesDemo;
    }
  }
  return options;
}

void DemoRecording::copy_from(const Memory& memory, const ControlsLayout& layout) {
  const AddressRange demo{memory.at<Address>(layout.demo_begin),
                          memory.at<Address>(layout.demo_end)};
  if (demo.begin == 0 || demo.end <= demo.begin) return;
  if (demo.size() < copy_.size()) copy_.clear();  // dsda-doom begins again with each new game
  copy_ += memory.read(demo.begin + copy_.size(), demo.size() - copy_.size()).bytes();
}

void DemoRecording::finish() const {
  if (copy_.empty()) fail("{} is not written: the game ended before its first tic", path_.string());
  write_file(path_, bytes());
  notify_("the demo is in " + path_.string());
}

void DemoRecording::finish_early() const {
  if (copy_.empty()) return;
  OutputFile file(path_);
  file.write(bytes());
  notify_("the demo is in " + file.commit_partial().string());
}

// The engine's own file is better if it has all that we have: dsda-doom adds the names of the WADs.
std::string DemoRecording::bytes() const {
  const std::filesystem::path own = folder_.path() / (std::string(kEnginesDemo) + ".lmp");
  const std::string written = exists(own) ? read_file(own) : "";
  const bool is_whole =
      written.starts_with(copy_) && written.find(kEndOfDemo, copy_.size()) != std::string::npos;
  return is_whole ? written : copy_ + kEndOfDemo;
}

}  // namespace vecdoom::game

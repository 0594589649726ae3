#include "cli/recordings.hpp"

namespace vecdoom::cli {

void RecordingOptions::add_to(CLI::App& /*command*/) {}

std::vector<std::filesystem::path> RecordingOptions::paths() const {
  return {};
}

std::vector<std::unique_ptr<Recording>> RecordingOptions::open(
    const OutputOptions& /*output*/) const {
  return {};
}

}  // namespace vecdoom::cli

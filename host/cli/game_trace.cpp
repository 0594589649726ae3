#include "cli/game_trace.hpp"

#include "cli/host.hpp"

namespace vecdoom::cli {

GameTrace::GameTrace(const std::filesystem::path& file, bool is_demo)
    : writer_(file, is_demo && exists(file) ? protocol::Saving::when_finished
                                            : protocol::Saving::each_frame) {}

GameTrace::~GameTrace() {
  try {
    if (!is_finished_) writer_.finish_early();
  } catch (const std::exception& error) {
    log_warning(error.what());
  }
}

void GameTrace::finish() {
  is_finished_ = true;
  writer_.finish();
}

}  // namespace vecdoom::cli

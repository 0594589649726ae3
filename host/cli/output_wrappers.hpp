#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "outputs/output.hpp"

namespace vecdoom::cli {

// What every output gets, whatever its kind.

/// --brightness, which the options menu may change while an output runs.
using SharedBrightness = std::shared_ptr<std::atomic<float>>;

std::unique_ptr<Output> with_brightness(std::unique_ptr<Output> output,
                                        SharedBrightness brightness);

/// Warns, at the first list that has lost lines to its budget, of how many and what to change.
std::unique_ptr<Output> warning_of_omissions(std::unique_ptr<Output> output, std::string name);

/// The recording gets `brightness`, and warns of omissions as it ends. If it is destroyed before
/// it has been finished, as when an error unwinds the stack, it is finished early. `name` is its
/// flag.
std::unique_ptr<Recording> supervised(std::unique_ptr<Recording> recording, std::string name,
                                      float brightness);

}  // namespace vecdoom::cli

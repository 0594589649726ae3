#pragma once

#include <vector>

#include "base/files.hpp"
#include "protocol/files.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {

inline std::filesystem::path sample(const std::string& name) {
  return std::filesystem::path(VECDOOM_SAMPLES) / name;
}

template <typename Value>
std::vector<Value> frames_in(const std::filesystem::path& path, const WarningSink& warn = {}) {
  std::vector<Value> frames;
  protocol::Reader<Value>(path, warn).for_each([&](const Value& frame) {
    frames.push_back(frame);
  });
  return frames;
}

template <typename Value>
std::vector<Value> parsed(std::string_view json_lines) {
  return frames_in<Value>(ScratchFolder().write("frames.jsonl", json_lines));
}

template <typename Value>
std::string objection_to(std::string_view json_lines) {
  return refusal([&] { parsed<Value>(json_lines); });
}

template <typename Value>
void save(const std::filesystem::path& path, const std::vector<Value>& frames) {
  protocol::Writer<Value> writer(path);
  for (const Value& frame : frames) writer.write(frame);
  writer.finish();
}

}  // namespace vecdoom::test

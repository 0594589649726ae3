// Any bytes as a peer's message, or as a line of a file: checked, and then drawn if they pass.

#include "base/files.hpp"
#include "base/folders.hpp"
#include "pipeline/pipeline.hpp"
#include "protocol/files.hpp"
#include "protocol/session.hpp"
#include "support/wad_file.hpp"

namespace {

using namespace vecdoom;

template <typename Value>
Value read_value(const std::string& bytes) {
  if (!bytes.starts_with('{')) return protocol::decode<Value>(bytes);
  static const TemporaryFolder folder;
  write_file(folder.path() / "input.jsonl", bytes);
  return protocol::Reader<Value>(folder.path() / "input.jsonl", {}).next().value();
}

/// What the server publishes, its subscribers must accept.
void publish(const VectorList& list) {
  try {
    protocol::decode<VectorList>(protocol::encode(list));
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
}

template <typename Action>
void attempt(Action action) {
  try {
    action();
  } catch (const Error&) {
    // A refusal is a right answer.
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static test::LoadedGame game({test::small_game(), test::two_rooms()});
  static art::Library art(game.resources);
  static pipeline::Pipeline pipeline(game.resources, art);
  const Profile profile{.viewport = {kSmallestSize}};
  game.warnings.clear();

  const std::string bytes(reinterpret_cast<const char*>(data), size);
  attempt([&] { publish(pipeline.frame(read_value<Scene>(bytes), profile)); });
  attempt([&] {
    const auto visibility = read_value<Visibility>(bytes);
    if (visibility.size == kSmallestSize) publish(pipeline.frame(visibility, profile));
  });
  attempt([&] { publish(protocol::decode<VectorList>(bytes)); });
  attempt([&] { protocol::decode<protocol::Request>(bytes); });
  return 0;
}

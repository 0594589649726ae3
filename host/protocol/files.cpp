#include "protocol/files.hpp"

#include <strings.h>

#include <algorithm>

#include "protocol/containers.hpp"

namespace vecdoom::protocol {
namespace {

template <typename Value>
constexpr std::optional<MessageType> type_holding() {
  if (std::is_same_v<Value, Scene>) return MessageType::scene;
  if (std::is_same_v<Value, Visibility>) return MessageType::visibility;
  if (std::is_same_v<Value, VectorList>) return MessageType::vector_list;
  return std::nullopt;
}

bool is_json_lines(const std::filesystem::path& path) {
  return strcasecmp(path.extension().c_str(), ".jsonl") == 0;
}

}  // namespace

template <typename Value>
Reader<Value>::Reader(const std::filesystem::path& path, WarningSink warn)
    : path_(path),
      source_(is_json_lines(path) ? read_json_lines(path, type_holding<Value>(), std::move(warn))
                                  : read_compressed(path, std::move(warn))) {}

template <typename Value>
Reader<Value>::~Reader() = default;

template <typename Value>
std::optional<Value> Reader<Value>::next() {
  if (const std::optional<std::string> message = with_location([&] { return source_->next(); })) {
    started_ = true;
    return with_location([&] { return decode<Value>(*message); });
  }
  if (!started_) fail("{}: holds no frames", path_.string());
  return std::nullopt;
}

template <typename Value>
std::string Reader<Value>::where() const {
  return fmt::format("{}: {}", path_.string(), source_->place());
}

template <typename Value>
double Reader<Value>::progress() const {
  std::error_code unknown;
  const auto size = static_cast<double>(std::filesystem::file_size(path_, unknown));
  if (unknown || size == 0) return 0;
  return std::clamp(static_cast<double>(source_->position()) / size, 0.0, 1.0);
}

template <typename Value>
Writer<Value>::Writer(const std::filesystem::path& path, Saving saving)
    : sink_(is_json_lines(path) ? write_json_lines(path, saving) : write_compressed(path, saving)) {
}

template <typename Value>
Writer<Value>::~Writer() = default;

template <typename Value>
void Writer<Value>::write(const Value& value) {
  sink_->write(encode(value));
}

template <typename Value>
void Writer<Value>::finish() {
  sink_->finish();
}

template <typename Value>
void Writer<Value>::finish_early() {
  sink_->finish_early();
}

template class Reader<Scene>;
template class Reader<Visibility>;
template class Reader<VectorList>;
template class Reader<AnyFrame>;
template class Writer<Scene>;
template class Writer<Visibility>;
template class Writer<VectorList>;

}  // namespace vecdoom::protocol

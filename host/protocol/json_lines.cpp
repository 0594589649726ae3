#include <flatbuffers/idl.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <span>

#include "protocol/building.hpp"
#include "protocol/checks.hpp"
#include "protocol/containers.hpp"
#include "protocol/json_check.hpp"
#include "scene_bfbs_generated.h"
#include "vector_list_2_bfbs_generated.h"
#include "vector_list_bfbs_generated.h"
#include "visibility_bfbs_generated.h"

namespace vecdoom::protocol {
namespace {

/// FlatBuffers' parser with the schema of one type loaded, for strict JSON on one line.
class JsonForm : public flatbuffers::Parser {
 public:
  explicit JsonForm(MessageType type) {
    opts.strict_json = true;
    opts.size_prefixed = true;
    opts.allow_non_utf8 = true;  // a name in a WAD may hold any bytes
    opts.indent_step = -1;
    if (type == MessageType::scene) load<fb::SceneBinarySchema>();
    if (type == MessageType::visibility) load<fb::VisibilityBinarySchema>();
    if (type == MessageType::vector_list) load<fb::VectorListBinarySchema>();
    if (type == MessageType::vector_list_2) load<fb::v2::VectorListBinarySchema>();
  }

 private:
  template <typename Schema>
  void load() {
    const std::vector<uint8_t> aligned(Schema::data(), Schema::data() + Schema::size());
    if (!Deserialize(aligned.data(), aligned.size())) throw std::logic_error("bad built-in schema");
  }
};

/// Rewords the parser's "1: COLUMN: error: CAUSE" for a fault of syntax.
std::string explain(std::string_view report) {
  constexpr std::string_view kLabel = "error: ";
  constexpr size_t kLongest = 200;
  const size_t column = std::strtoul(&report[report.find(':') + 1], nullptr, 10);
  const std::string_view cause = report.substr(report.find(kLabel) + kLabel.size());

  if (cause.ends_with("got: end of file"))
    return "ends early; each frame must be whole on one line";
  if (cause.starts_with("expecting: end of file")) {
    return fmt::format("goes on after its frame (column {}); end each frame with a line feed",
                       column);
  }
  if (cause.ends_with("string constant instead got: }")) {
    return fmt::format("has a comma too many (column {})", column);
  }
  return fmt::format("{} (column {})", printable(std::string(cause.substr(0, kLongest))), column);
}

/// The parser writes a byte that is not UTF-8 as \xE9, which is no JSON. It is taken for Latin-1.
std::string with_standard_escapes(std::string line) {
  for (size_t at = line.find('\\'); at != std::string::npos; at = line.find('\\', at + 2)) {
    if (line[at + 1] == 'x') line.replace(at + 1, 1, "u00");
  }
  return line;
}

class JsonLinesSource : public MessageSource {
 public:
  JsonLinesSource(const std::filesystem::path& path, MessageType type, WarningSink warn)
      : MessageSource(path),
        path_(path),
        warn_(std::move(warn)),
        form_(type == MessageType::vector_list ? MessageType::vector_list_2 : type),
        latest_(type == MessageType::vector_list ? kSecondVersion : kVersion) {}

  std::optional<std::string> next() override {
    while (const std::optional<std::span<char>> letters = next_line()) {
      const std::string_view line(letters->data(), letters->size());
      const size_t start = line.find_first_not_of(" \t\r");
      if (start == std::string_view::npos) continue;
      if (line.find('\0') != std::string_view::npos) fail("is not text; save the file as UTF-8");
      if (line[start] != '{') fail("is not a JSON object; each line holds one, and nothing else");
      if (!parse(line)) break;
      ++whole_frames_;
      return bytes_of(form_.builder_);
    }
    return std::nullopt;
  }

  std::string place() const override { return fmt::format("line {}", line_number_); }

 private:
  /// False for a last line that a crash has cut short.
  bool parse(std::string_view line) {
    if (form_.ParseJson(line.data())) return true;
    const std::string cause = explain(form_.error_);
    if (const auto plain = check_json(line, *form_.root_struct_def_, latest_)) {
      if (!form_.ParseJson(plain->c_str())) throw Error(explain(form_.error_));
      return true;
    }
    if (!file_.eof() || whole_frames_ == 0 || !is_unfinished_json(line)) throw Error(cause);
    warn_(fmt::format("{}: cut short; using its {} whole frames", path_.string(), whole_frames_));
    return false;
  }

  /// The line is followed by a NUL.
  std::optional<std::span<char>> next_line() {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (file_.peek() == std::ifstream::traits_type::eof()) return std::nullopt;
    ++line_number_;
    if (!file_.getline(buffer_.get(), kMaxLineBytes)) fail("is over {} bytes long", kMaxLineBytes);
    const std::span line(buffer_.get(), file_.gcount() - (file_.eof() ? 0 : 1));
    const bool marked = std::string_view(line.data(), line.size()).starts_with(kByteOrderMark);
    return line.subspan(marked ? kByteOrderMark.size() : 0);
  }

  std::filesystem::path path_;
  WarningSink warn_;
  JsonForm form_;
  int latest_;  // version
  size_t whole_frames_ = 0;
  // Pages that no line reaches are never touched, and cost nothing.
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(kMaxLineBytes);
  size_t line_number_ = 0;
};

class JsonLinesSink : public MessageSink {
 public:
  JsonLinesSink(const std::filesystem::path& path, Saving saving) : MessageSink(path, saving) {}

 private:
  std::string contain(std::string_view message) override {
    const MessageType type = read_header(message).type;
    const JsonForm& form = forms_.try_emplace(type, type).first->second;
    std::string line;
#if FLATBUFFERS_VERSION_MAJOR < 23
    const bool written = flatbuffers::GenerateText(form, message.data(), &line);
#else
    const bool written = flatbuffers::GenText(form, message.data(), &line) == nullptr;
#endif
    if (!written) throw std::logic_error("a message has no JSON form");
    return with_standard_escapes(std::move(line)) + '\n';
  }

  std::string ending() override {
    return {};
  }

  std::map<MessageType, JsonForm> forms_;
};

}  // namespace

std::unique_ptr<MessageSource> read_json_lines(const std::filesystem::path& path, MessageType type,
                                               WarningSink warn) {
  return std::make_unique<JsonLinesSource>(path, type, std::move(warn));
}

std::unique_ptr<MessageSink> write_json_lines(const std::filesystem::path& path, Saving saving) {
  return std::make_unique<JsonLinesSink>(path, saving);
}

}  // namespace vecdoom::protocol

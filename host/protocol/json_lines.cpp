#include <flatbuffers/idl.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <span>

#include "protocol/building.hpp"
#include "protocol/checks.hpp"
#include "protocol/containers.hpp"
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

/// The last quoted key in `text`, or nothing.
std::string_view last_key(std::string_view text) {
  const size_t colon = text.rfind(':');
  if (colon == std::string_view::npos) return {};
  const size_t close = text.rfind('"', colon);
  if (close == std::string_view::npos || close == 0) return {};
  const size_t open = text.rfind('"', close - 1) + 1;
  return text.substr(open, close - open);
}

/// Rewords the parser's "1: COLUMN: error: CAUSE", which does not always name the field.
std::string explain(std::string_view report, std::string_view line) {
  constexpr std::string_view kLabel = "error: ";
  constexpr size_t kLongest = 200;
  const size_t column = std::strtoul(&report[report.find(':') + 1], nullptr, 10);
  const std::string_view cause = report.substr(report.find(kLabel) + kLabel.size());
  const auto brief = [](std::string_view text) {
    return printable(std::string(text.substr(0, kLongest)));
  };

  if (cause.ends_with("got: end of file"))
    return "ends early; each frame must be whole on one line";
  if (cause.starts_with("expecting: end of file")) {
    return fmt::format("goes on after its frame (column {}); end each frame with a line feed",
                       column);
  }
  if (cause.ends_with("string constant instead got: }")) {
    return fmt::format("has a comma too many (column {})", column);
  }
  const std::string_view key = last_key(line.substr(0, column));
  if (key.empty() || cause.starts_with("unknown field")) {
    return fmt::format("{} (column {})", brief(cause), column);
  }
  return fmt::format("{}: {} (column {})", brief(key), brief(cause), column);
}

/// Blanks the ".0" of 150.0, which is how many programs write 150, and which the parser refuses
/// for an integer.
void blank_zero_fractions(std::span<char> line) {
  const std::string_view text(line.data(), line.size());
  bool quoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      quoted = !quoted;
    } else if (text[at] == '.' && !quoted) {
      const size_t end = text.find_first_not_of('0', at + 1);
      if (end == std::string_view::npos || std::strchr(",}] \t", text[end]) == nullptr) continue;
      std::ranges::fill(line.subspan(at, end - at), ' ');
    }
  }
}

class JsonLinesSource : public MessageSource {
 public:
  JsonLinesSource(const std::filesystem::path& path, MessageType type)
      : MessageSource(path),
        form_(type == MessageType::vector_list ? MessageType::vector_list_2 : type) {}

  std::optional<std::string> next() override {
    while (const std::optional<std::span<char>> letters = next_line()) {
      const std::string_view line(letters->data(), letters->size());
      const size_t start = line.find_first_not_of(" \t\r");
      if (start == std::string_view::npos) continue;
      if (line.find('\0') != std::string_view::npos) fail("is not text; save the file as UTF-8");
      if (line[start] != '{') fail("is not a JSON object; each line holds one, and nothing else");
      blank_zero_fractions(*letters);
      if (!form_.ParseJson(letters->data())) throw Error(explain(form_.error_, line));
      return bytes_of(form_.builder_);
    }
    return std::nullopt;
  }

  std::string place() const override { return fmt::format("line {}", line_number_); }

 private:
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

  JsonForm form_;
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
    return line + '\n';
  }

  std::string ending() override {
    return {};
  }

  std::map<MessageType, JsonForm> forms_;
};

}  // namespace

std::unique_ptr<MessageSource> read_json_lines(const std::filesystem::path& path,
                                               MessageType type) {
  return std::make_unique<JsonLinesSource>(path, type);
}

std::unique_ptr<MessageSink> write_json_lines(const std::filesystem::path& path, Saving saving) {
  return std::make_unique<JsonLinesSink>(path, saving);
}

}  // namespace vecdoom::protocol

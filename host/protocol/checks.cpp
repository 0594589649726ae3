#include "protocol/checks.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>

namespace vecdoom::protocol {

Fixed read_length(Field field, double units) {
  const double steps = std::round(units * Fixed::kOne);
  if (steps >= INT32_MIN && steps <= INT32_MAX) return {static_cast<int32_t>(steps)};
  fail("{}: {} is outside -32768 to 32767.99998", field, units);
}

std::optional<Fixed> read_length(Field field, std::optional<double> units) {
  return units ? std::optional(read_length(field, *units)) : std::nullopt;
}

Angle read_angle(Field field, double degrees) {
  if (!std::isfinite(degrees)) fail("{}: {} is not a number of degrees", field, degrees);
  return Angle::from_degrees(degrees);
}

Size read_size(int width, int height) {
  return {within("width", width, kSmallestSize.width, kLargestSize.width),
          within("height", height, kSmallestSize.height, kLargestSize.height)};
}

int read_extralight(int levels) {
  return within("extralight", levels, -16, 16);
}

int read_colormap(int colormap) {
  return within("colormap", colormap, 0, 33);
}

uint8_t read_translation(uint8_t translation) {
  return within("translation", translation, 0, 3);
}

std::optional<uint8_t> read_complevel(std::optional<uint8_t> level) {
  if (level) within("complevel", *level, 0, complevel::kMbf21);
  return level;
}

std::string read_text(Field field, const flatbuffers::String* text) {
  if (text == nullptr) return {};
  if (text->size() > kMaxTextBytes) {
    fail("{}: has {} bytes; the limit is {}", field, text->size(), kMaxTextBytes);
  }
  return text->str();
}

namespace {

/// Release 0.1.0 wrote a name's bytes as they are, which is seldom UTF-8. Those stay as they are.
std::string as_latin1(const std::string& bytes) {
  const std::u32string characters = boost::locale::conv::utf_to_utf<char32_t>(bytes);
  const bool is_latin1 =
      boost::locale::conv::utf_to_utf<char>(characters) == bytes &&
      std::ranges::all_of(characters, [](char32_t character) { return character <= 0xFF; });
  return is_latin1 ? std::string(characters.begin(), characters.end()) : bytes;
}

}  // namespace

std::optional<Name> read_optional_name(Field field, const flatbuffers::String* text) {
  if (text == nullptr) return std::nullopt;
  std::string bytes = text->str();
  if (std::ranges::any_of(bytes, [](unsigned char byte) { return byte > 0x7F; })) {
    bytes = as_latin1(bytes);
  }
  const Name name(bytes);
  if (bytes.size() > Name::kMaxLength) {
    fail("{}: \"{}...\" is longer than {} characters", field, name.printable(), Name::kMaxLength);
  }
  return name;
}

std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return text;
}

Name read_name(Field field, const flatbuffers::String* text) {
  const Name name = read_optional_name(field, text).value_or(Name{});
  if (name.empty()) fail("{}: is missing", field);
  return name;
}

}  // namespace vecdoom::protocol

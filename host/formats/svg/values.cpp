#include "formats/svg/values.hpp"

#include <2geom/transforms.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "base/error.hpp"

namespace vecdoom::svg {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::string_view kSeparators = " \t\r\n,";

void skip(std::string_view& text, std::string_view letters) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

double take_number(std::string_view& text) {
  double number = 0;
  const auto [end, error] =
      std::from_chars(text.data() + text.starts_with('+'), text.data() + text.size(), number);
  if (error != std::errc{} || !std::isfinite(number)) fail("\"{:.20}\" is not a number", text);
  text.remove_prefix(end - text.data());
  return number;
}

Geom::Affine transform_step(std::string_view name, const std::vector<double>& given) {
  const size_t count = given.size();
  const double first = count > 0 ? given[0] : 0;
  const double radians = Geom::rad_from_deg(first);
  if (name == "matrix" && count == 6)
    return {first, given[1], given[2], given[3], given[4], given[5]};
  if (name == "translate" && count == 1) return Geom::Translate(first, 0);
  if (name == "translate" && count == 2) return Geom::Translate(first, given[1]);
  if (name == "scale" && (count == 1 || count == 2)) return Geom::Scale(first, given.back());
  if (name == "rotate" && count == 1) return Geom::Rotate(radians);
  if (name == "rotate" && count == 3) return Geom::Rotate::around({given[1], given[2]}, radians);
  if (name == "skewX" && count == 1) return Geom::HShear(std::tan(radians));
  if (name == "skewY" && count == 1) return Geom::VShear(std::tan(radians));
  fail("\"{:.20}\" with {} numbers is not a transform", name, count);
}

std::optional<Rgb> hex_color(std::string_view digits) {
  unsigned value = 0;
  const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  if (parsed.ptr != digits.data() + digits.size()) return std::nullopt;
  if (digits.size() == 3) {
    value = ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
  } else if (digits.size() != 6) {
    return std::nullopt;
  }
  return Rgb{uint8_t(value >> 16), uint8_t(value >> 8), uint8_t(value)};
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  skip(text, kSpaces);
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    const std::string_view part = trimmed(text.substr(start, end - start));
    if (!part.empty()) parts.push_back(part);
    start = end + 1;
  }
  return parts;
}

std::vector<double> parse_numbers(std::string_view text) {
  std::vector<double> numbers;
  for (skip(text, kSeparators); !text.empty(); skip(text, kSeparators)) {
    numbers.push_back(take_number(text));
  }
  return numbers;
}

double parse_length(std::string_view text, double whole) {
  constexpr double kInch = 96;
  static const std::map<std::string_view, double> kUnits = {{"", 1},
                                                            {"px", 1},
                                                            {"in", kInch},
                                                            {"pt", kInch / 72},
                                                            {"pc", kInch / 6},
                                                            {"cm", kInch / 2.54},
                                                            {"mm", kInch / 25.4}};
  text = trimmed(text);
  const double number = take_number(text);
  if (text == "%") return number * whole / 100;
  if (!kUnits.contains(text)) fail("\"{:.20}\" is not a known unit", text);
  return number * kUnits.at(text);
}

Geom::Affine parse_transform(std::string_view text) {
  Geom::Affine whole;
  for (std::string_view step : split(text, ')')) {
    skip(step, kSeparators);
    const size_t open = step.find('(');
    if (open == std::string_view::npos) fail("\"{:.20}\" is not a transform", step);
    whole =
        transform_step(trimmed(step.substr(0, open)), parse_numbers(step.substr(open + 1))) * whole;
  }
  return whole;
}

Rgb parse_color(std::string_view text) {
  static const std::map<std::string_view, std::string_view> kNames = {
      {"aqua", "0ff"},      {"black", "000"},     {"blue", "00f"},      {"brown", "a52a2a"},
      {"cyan", "0ff"},      {"fuchsia", "f0f"},   {"gold", "ffd700"},   {"gray", "808080"},
      {"green", "008000"},  {"grey", "808080"},   {"lime", "0f0"},      {"magenta", "f0f"},
      {"maroon", "800000"}, {"navy", "000080"},   {"olive", "808000"},  {"orange", "ffa500"},
      {"pink", "ffc0cb"},   {"purple", "800080"}, {"red", "f00"},       {"silver", "c0c0c0"},
      {"tan", "d2b48c"},    {"teal", "008080"},   {"violet", "ee82ee"}, {"white", "fff"},
      {"yellow", "ff0"}};
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(uint8_t(letter)));

  std::optional<Rgb> color;
  if (lower.starts_with('#')) {
    color = hex_color(text.substr(1));
  } else if (kNames.contains(lower)) {
    color = hex_color(kNames.at(lower));
  } else if (lower.starts_with("rgb(") && lower.ends_with(')')) {
    const std::vector<std::string_view> parts = split(text.substr(4, text.size() - 5), ',');
    const auto channel = [&](size_t i) {
      return static_cast<uint8_t>(std::lround(std::clamp(parse_length(parts[i], 255), 0.0, 255.0)));
    };
    if (parts.size() == 3) color = Rgb{channel(0), channel(1), channel(2)};
  }
  if (!color) fail("\"{:.30}\" is not a known colour (write it as #rrggbb)", text);
  return *color;
}

}  // namespace vecdoom::svg

#include "protocol/json_check.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "protocol/checks.hpp"

namespace vecdoom::protocol {
namespace {

using Json = nlohmann::ordered_json;

std::string brief(const Json& value) {
  constexpr size_t kLongest = 40;
  return printable(value.dump().substr(0, kLongest));
}

void check_fields(Json& object, const flatbuffers::StructDef& schema, const std::string& prefix);

void check_integer(Json& value, flatbuffers::BaseType type, const std::string& path) {
  const int bits = 8 * static_cast<int>(flatbuffers::SizeOf(type));
  const bool is_signed = !flatbuffers::IsUnsigned(type);
  const double least = is_signed ? -std::ldexp(1, bits - 1) : 0;
  const double most = std::ldexp(1, bits - (is_signed ? 1 : 0)) - 1;
  const double number = value;
  if (number != std::floor(number)) fail("{}: {} is not a whole number", path, brief(value));
  value = static_cast<int64_t>(within(path, number, least, most));
}

void check_value(Json& value, const flatbuffers::Type& type, const std::string& path) {
  const auto require = [&](bool holds, std::string_view wanted) {
    if (!holds) fail("{}: {} is not {}", path, brief(value), wanted);
  };
  if (flatbuffers::IsVector(type)) {
    require(value.is_array(), "a list");
    for (size_t i = 0; i < value.size(); ++i) {
      check_value(value[i], type.VectorType(), fmt::format("{}[{}]", path, i));
    }
  } else if (type.struct_def != nullptr) {
    // A struct may be written as a list of its fields.
    require(value.is_object() || value.is_array(), "an object");
    if (value.is_object()) check_fields(value, *type.struct_def, path + ".");
  } else if (flatbuffers::IsString(type)) {
    require(value.is_string(), "a string");
  } else if (type.enum_def != nullptr && value.is_string()) {
    require(type.enum_def->Lookup(value) != nullptr, "one of the names in the schema");
  } else if (flatbuffers::IsBool(type.base_type)) {
    require(value.is_boolean() || value.is_number(), "true or false");
  } else {
    require(value.is_number(), "a number");
    if (flatbuffers::IsInteger(type.base_type)) check_integer(value, type.base_type, path);
  }
}

void check_fields(Json& object, const flatbuffers::StructDef& schema, const std::string& prefix) {
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    const std::string path = prefix + printable(entry.key().substr(0, kMaxTextBytes));
    const flatbuffers::FieldDef* field = schema.fields.Lookup(entry.key());
    if (field == nullptr) fail("unknown field: {}", path);
    const bool is_scalar = flatbuffers::IsScalar(field->value.type.base_type);
    if (!entry->is_null() || (is_scalar && !field->IsOptional())) {
      check_value(*entry, field->value.type, path);
    }
  }
}

/// A pass of its own that keeps nothing: a parse that is both watched and kept takes the square of
/// a list's length, as one of an ordered object does of its keys.
void check_shape(std::string_view line) {
  constexpr int kDeepest = 16;
  constexpr size_t kMostKeys = 256;
  std::array<std::set<std::string>, kDeepest + 2> keys;  // of the open objects, by their depth
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& part) {
    using enum Json::parse_event_t;
    if (depth > kDeepest) fail("is nested more than {} deep", kDeepest);
    if (event == object_start) keys[depth + 1].clear();
    if (event == key && !keys[depth].insert(part).second) {
      fail("{}: is given more than once", printable(part));
    }
    if (keys[depth].size() > kMostKeys) fail("has an object of over {} fields", kMostKeys);
    return false;
  };
  std::ignore = Json::parse(line, watch, false);
}

}  // namespace

std::optional<std::string> check_json(std::string_view line, const flatbuffers::StructDef& schema,
                                      int latest) {
  check_shape(line);
  Json frame = Json::parse(line, nullptr, false);
  if (!frame.is_object()) return std::nullopt;
  if (const auto version = frame.find("version"); version != frame.end() && version->is_number()) {
    require_version(static_cast<int>(std::clamp<double>(*version, 0, INT32_MAX)), latest);
  }
  check_fields(frame, schema, "");
  return frame.dump();
}

bool is_unfinished_json(std::string_view line) try {
  const auto keep_nothing = [](int, Json::parse_event_t, const Json&) { return false; };
  std::ignore = Json::parse(line, keep_nothing);
  return false;
} catch (const Json::parse_error& error) {
  return error.byte > line.size();
} catch (const Json::exception&) {
  return false;
}

}  // namespace vecdoom::protocol

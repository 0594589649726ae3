#pragma once

// A second look at a line of JSON that FlatBuffers' parser has refused. That parser is fast, but it
// reads ahead and so blames the wrong field. Private to this folder.

#include <flatbuffers/idl.h>

#include <optional>
#include <string>
#include <string_view>

namespace vecdoom::protocol {

/// Throws an Error that names the first field whose value does not suit `schema`, or before all
/// else a version past `latest`. Otherwise returns the line with whole numbers written as integers,
/// since many programs write 150 as 150.0. Gives nothing for what is not JSON.
std::optional<std::string> check_json(std::string_view line, const flatbuffers::StructDef& schema,
                                      int latest);

/// Whether the line is sound JSON as far as it goes, but ends too soon.
bool is_unfinished_json(std::string_view line);

}  // namespace vecdoom::protocol

#pragma once

#include "support/wad_file.hpp"

namespace vecdoom::test {

enum class NodeFormat : uint8_t { doom, deep, extended, compressed };

inline constexpr std::array kNodeFormats = {NodeFormat::doom, NodeFormat::deep,
                                            NodeFormat::extended, NodeFormat::compressed};

/// As a zlib stream.
std::string deflated(const std::string& bytes);

/// Rewrites the SEGS, SSECTORS and NODES of a file's last map from Doom's format to another.
WadFile with_nodes_as(NodeFormat format, WadFile file);

}  // namespace vecdoom::test

#pragma once

// The automap of a Scene and that of a Visibility. Private to this folder.

#include "base/size.hpp"
#include "frame/automap.hpp"
#include "protocol/building.hpp"

namespace vecdoom::protocol {

Offset<fb::Automap> build_automap(Builder& out, const std::optional<Automap>& automap);
Offset<fb::ProjectedMap> build_automap(Builder& out, const std::optional<ProjectedMap>& map);

std::optional<Automap> read_automap(const fb::Automap* table);
/// Its lines must lie on a picture of `size`.
std::optional<ProjectedMap> read_automap(const fb::ProjectedMap* table, Size size);

}  // namespace vecdoom::protocol

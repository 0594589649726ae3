#pragma once

#include <pugixml.hpp>
#include <span>
#include <string_view>

namespace vecdoom::svg {

/// A name without its prefix.
std::string_view local_name(std::string_view name);

/// Renames all of a document's elements, given in its order, so that SVG's have no prefix and all
/// others have one. The attributes of XLink and of the editors get their usual prefixes.
void resolve_namespaces(std::span<const pugi::xml_node> elements);

}  // namespace vecdoom::svg

#pragma once

#include <pugixml.hpp>

namespace vecdoom::svg {

/// Replaces the entities that the DOCTYPE itself declares, which pugixml leaves as they are. No
/// other file is ever read. Throws an Error if they grow without bound.
void expand_entities(pugi::xml_document& document);

}  // namespace vecdoom::svg

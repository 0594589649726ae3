#pragma once

#include <2geom/affine.h>

#include <pugixml.hpp>

#include "formats/svg/reader.hpp"
#include "formats/svg/work_limit.hpp"

namespace vecdoom::svg {

/// A length attribute in user units; 0 if it is absent. A percentage is of `whole`.
double length_of(pugi::xml_node node, const char* attribute, double whole);

/// The path data that a path or a basic shape stands for; nothing for any other element.
std::optional<std::string> path_data_of(pugi::xml_node node, Geom::Point viewport);

/// Throws an Error if the data is damaged.
std::vector<Polyline> flatten(const std::string& path_data, const Geom::Affine& transform,
                              WorkLimit& work);

}  // namespace vecdoom::svg

#pragma once

#include "wad/iwad.hpp"
#include "wad/resources.hpp"

namespace vecdoom::test {

inline const wad::Resources& freedoom2() {
  static const wad::Resources resources = [] {
    wad::Archive archive;
    archive.add_file(wad::find_wad("freedoom2.wad"));
    return wad::Resources(std::move(archive), [](const std::string&) {});
  }();
  return resources;
}

}  // namespace vecdoom::test

#pragma once

#include "assets/wad/iwad.hpp"
#include "support/scratch.hpp"
#include "support/wad_file.hpp"

namespace vecdoom::test {

inline wad::Resources freedoom2(const WadFile& addition) {
  const ScratchFolder folder;
  wad::Archive archive;
  archive.add_file(wad::find_wad("freedoom2.wad"));
  archive.add_file(folder.write("addition.wad", addition.bytes()));
  return {std::move(archive), [](const std::string&) {}};
}

inline const wad::Resources& freedoom2() {
  static const wad::Resources resources = freedoom2({});
  return resources;
}

}  // namespace vecdoom::test

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <cstdlib>

#include "assets/wad/map.hpp"
#include "support/node_formats.hpp"
#include "support/scratch.hpp"

namespace vecdoom::wad {
namespace {

/// RC_PARAMS in the environment asks for other seeds or more cases.
template <typename Property>
bool holds(Property&& property) {
  setenv("RC_PARAMS", "seed=1 max_success=300", 0);
  return rc::check(std::forward<Property>(property));
}

int between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

Bytes as_bytes(const std::string& text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

TEST_CASE("any image survives as a patch") {
  CHECK(holds([] {
    Image image = test::noise({between(1, 3), between(1, 900)}, between(0, 999));
    for (int holes = between(0, 4); holes > 0; --holes) {
      const int x = between(0, image.size.width - 1);
      const int top = between(0, image.size.height - 1);
      for (int y = between(top, image.size.height - 1); y >= top; --y) image.at(x, y) = {};
    }
    const std::string lump = test::patch_lump(image);
    const std::optional<Patch> patch = Patch::parse(as_bytes(lump));
    RC_ASSERT(patch && patch->image() == image);
  }));
}

TEST_CASE("a damaged map is refused by name, or has every index in range") {
  CHECK(holds([] {
    test::WadFile file = test::with_nodes_as(test::kNodeFormats[between(0, 3)], test::two_rooms());
    std::string& lump = file.lumps[between(1, std::ssize(file.lumps) - 1)].bytes;
    RC_PRE(!lump.empty());
    for (int faults = between(1, 3); faults > 0; --faults) {
      lump[between(0, std::ssize(lump) - 1)] = static_cast<char>(between(-2, 9));
    }
    Archive archive;
    archive.add_bytes("my.wad", file.bytes());
    Map map;
    const std::string refusal = test::refusal([&] { map = load_map(archive, Name("E1M1")); });
    if (refusal.starts_with("my.wad: E1M1: ")) return;
    RC_ASSERT(refusal == "accepted");
    for (const Seg& seg : map.segs) {
      RC_ASSERT(seg.line < map.lines.size() && seg.side < map.sides.size() &&
                seg.front_sector < map.sectors.size());
    }
    for (const Subsector& subsector : map.subsectors) {
      RC_ASSERT(size_t{subsector.first_seg} + subsector.seg_count <= map.segs.size());
    }
    RC_ASSERT(map.sector_at({}) < map.sectors.size());
  }));
}

}  // namespace
}  // namespace vecdoom::wad

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "verify/alignment.hpp"
#include "verify/lists.hpp"

namespace vecdoom::test {
namespace {

using verify::Labels;
using Vectors = std::vector<Vector>;

/// "missing 3>;extra >9;": each change with its index in A and in B.
std::string changes(const Vectors& a, const Vectors& b, Labels labels = Labels::kept) {
  const auto index = [](const auto& entry) { return entry ? std::to_string(entry->index) : ""; };
  std::string text;
  for (const verify::Finding& finding : verify::align(a, b, labels)) {
    text += fmt::format("{} {}>{};", verify::kChangeNames.at(size_t(finding.change)),
                        index(finding.a), index(finding.b));
  }
  return text;
}

TEST_CASE("each edit is one finding, however the rest of the list shifts") {
  const Vectors a = dashes(100).vectors;
  Vectors b = a;
  CHECK(changes(a, b).empty());
  b[70].owner = 999;
  std::rotate(b.begin() + 50, b.begin() + 60, b.begin() + 61);
  b[40].color = 3;
  b[30].y1 += 2;
  b.insert(b.begin() + 20, {0, 400, 600, 470, 9});
  b.erase(b.begin() + 3);
  CHECK(changes(a, b) ==
        "missing 3>;extra >19;moved 30>30;recoloured 40>40;reordered 60>50;relabelled 70>70;");
}

TEST_CASE("a line is the same from either end, and a device's list needs no labels") {
  const Vectors a = dashes(3).vectors;
  Vectors b = a;
  std::swap(b[1].x0, b[1].x1);
  CHECK(changes(a, b).empty());
  b[2].kind = VectorKind::hud;
  CHECK(changes(a, b) == "relabelled 2>2;");
  CHECK(changes(a, b, Labels::lost).empty());
}

TEST_CASE("empty lists and twins are aligned too") {
  const Vectors two = dashes(2).vectors;
  CHECK(changes(two, {}) == "missing 0>;missing 1>;");
  CHECK(changes({}, two) == "extra >0;extra >1;");
  CHECK(changes(Vectors(50'000, two[0]), Vectors(49'999, two[0])) == "missing 49999>;");
}

TEST_CASE("findings account for every vector that differs, and for none twice") {
  std::mt19937 random(5);
  const Vectors pool = dashes(12).vectors;
  for (int trial = 0; trial < 300; ++trial) {
    std::array<Vectors, 2> lists;
    for (Vectors& list : lists) {
      list.resize(random() % 30);
      for (Vector& vector : list) vector = pool[random() % pool.size()];
      if (!list.empty()) list[random() % list.size()].color = 1;
    }
    std::array<Vectors, 2> rest = lists;
    const Vector explained{.owner = UINT32_MAX};
    for (const verify::Finding& finding : verify::align(lists[0], lists[1], Labels::kept)) {
      if (finding.a) REQUIRE(std::exchange(rest[0][finding.a->index], explained) != explained);
      if (finding.b) REQUIRE(std::exchange(rest[1][finding.b->index], explained) != explained);
    }
    for (Vectors& list : rest) std::erase(list, explained);
    REQUIRE(rest[0] == rest[1]);
  }
}

}  // namespace
}  // namespace vecdoom::test

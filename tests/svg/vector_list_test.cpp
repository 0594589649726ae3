#include "formats/svg/vector_list.hpp"

#include <doctest/doctest.h>

#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

TEST_CASE("a drawing for paper becomes light lines, in proportion, without its backdrop") {
  const ScratchFolder folder;
  const VectorList list = svg::read_vector_list(folder.write("a.svg", R"(<svg viewBox="0 0 10 10">
      <rect width="10" height="10" fill="white"/>
      <path d="M0 0L10 10" stroke="#222"/> <path d="M5 5V99" stroke="red" opacity=".5"/></svg>)"),
                                                [](const std::string& warning) { FAIL(warning); });
  REQUIRE(list.vectors.size() == 2);
  CHECK(list.from(list.vectors[0]) == ScreenPoint{80, 0});
  CHECK(list.to(list.vectors[0]) == ScreenPoint{559, 479});
  CHECK(list.vectors[0].rgb == Rgb{255, 255, 255});
  CHECK(list.to(list.vectors[1]) == ScreenPoint{319.5F, 479});
  CHECK(list.vectors[1].rgb == Rgb{128, 0, 0});
}

}  // namespace
}  // namespace vecdoom::test

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "protocol/reading.hpp"

namespace vecdoom::test {
namespace {

std::vector<Vector> vectors_in(std::string_view vectors) {
  return parsed<VectorList>(fmt::format(R"({{"vectors":[{}]}})", vectors)).at(0).vectors;
}

TEST_CASE("a line is cut at the screen's edge, and one beyond it is dropped") {
  using Vectors = std::vector<Vector>;
  CHECK(vectors_in(R"({"x0":-100,"y0":0,"x1":100,"y1":50})") == Vectors{{0, 25, 100, 50}});
  CHECK(vectors_in(R"({"x0":640,"y0":9,"x1":0,"y1":9})") == Vectors{{639, 9, 0, 9}});
  CHECK(vectors_in(R"({"x0":1e9,"y0":1e9,"x1":-1e9,"y1":-1e9})") == Vectors{{479, 479, 0, 0}});
  CHECK(vectors_in(R"({"x0":-50,"y0":9,"x1":9,"y1":-50},{"y0":480,"y1":900})").empty());

  const VectorList first_version{.vectors = {{5, -20, 5, 3000}}};
  CHECK(protocol::decode<VectorList>(protocol::encode(first_version)).vectors ==
        Vectors{{5, 0, 5, 479}});
}

TEST_CASE("a true colour alone also gives the nearest of the palette") {
  const std::vector<Vector> vectors =
      vectors_in(R"({"rgb":[0,0,255]},{"rgb":{"red":128,"green":0,"blue":0}})");
  CHECK(vectors.at(0).rgb == Rgb{0, 0, 255});
  CHECK(vectors.at(0).color == shade(Hue::blue, 1));
  CHECK(vectors.at(1).color == shade(Hue::red, 0.45F));
}

TEST_CASE("a line's keys tell a list from a scene, and its texts do not") {
  const auto frames = parsed<protocol::AnyFrame>(R"({"tic":1, "vectors" : []}
      {"map":"E1M1","x":0,"y":0,"angle":0,"hud":{"message":"\"vectors\": walls"}})");
  CHECK(std::holds_alternative<VectorList>(frames.at(0)));
  CHECK(std::holds_alternative<Scene>(frames.at(1)));
}

}  // namespace
}  // namespace vecdoom::test

#include "base/log.hpp"

#include <doctest/doctest.h>

#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

TEST_CASE("control codes are spelled out, and text in any script is not") {
  CHECK(displayed("a\x1b]0;title\a\r\x7f") == R"(a\x1b]0;title\x07\x0d\x7f)");
  CHECK(displayed("\xc2\x9b") == R"(\xc2\x9b)");  // CSI, in UTF-8
  CHECK(displayed("\x9b \xc0\x9b \xe2\x1b") == R"(\x9b \xc0\x9b \xe2\x1b)");
  CHECK(displayed("\xe2\x80\xa8") == R"(\xe2\x80\xa8)");  // a line separator
  CHECK(displayed("Łódź, Ярославль, 東京 🎮") == "Łódź, Ярославль, 東京 🎮");
}

TEST_CASE("quoted text can neither forge a message nor flood the terminal") {
  CHECK(displayed("a\nvecdoom: error: b\n  c") == "a\n  vecdoom: error: b\n  c");
  const std::string shown = displayed("file: " + std::string(1'000'000, 'x') + ": cause");
  CHECK(shown.size() < 5000);
  CHECK(shown.starts_with("file: "));
  CHECK(shown.ends_with(": cause"));
}

TEST_CASE("warnings come once each, and end with a word that there are more") {
  std::vector<std::string> heard;
  const WarningSink warn =
      without_flooding([&](const std::string& text) { heard.push_back(text); });
  for (int number = 0; number < 1000; ++number) warn(std::to_string(number / 2));
  REQUIRE(heard.size() == kMostWarningsAMinute + 1);
  CHECK(heard[99] == "99");
  CHECK(heard.back() == Mentions{"not shown"});
}

}  // namespace
}  // namespace vecdoom::test

#include <doctest/doctest.h>

#include "pipeline/pipeline.hpp"
#include "protocol/codec.hpp"
#include "support/floor_plan.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

/// A square room 512 wide around the origin, with one line of each kind inside it.
struct Charted {
  static WadFile map() {
    FloorPlan plan;
    const int room = plan.add({});
    plan.room({-256, -256}, {256, 256}, {.front = room});
    const auto add = [&](int y, int back, int flags, int special) {
      plan.path({{-100, y}, {100, y}},
                {.front = room, .back = back, .flags = flags, .special = special});
    };
    const int raised = plan.add({.floor = 8});
    add(40, raised, 0, 0);
    add(60, plan.add({.ceiling = 100}), 0, 0);
    add(80, raised, 0, 28);
    add(100, raised, wad::Line::kSecret, 26);
    add(120, raised, 0x80, 0);
    add(140, room, 0, 0);
    return plan.build();
  }

  const ProjectedMap& project(const Automap& automap, Viewport viewport = kWide,
                              double degrees = 90) {
    Scene scene = view_from(0, 0, degrees);
    scene.automap = automap;
    pipeline.load(protocol::decode<Scene>(protocol::encode(scene)));
    return pipeline.visibility(viewport)->automap.value();
  }

  static std::vector<MapLine> of_kind(const ProjectedMap& projected, MapLineKind kind) {
    std::vector<MapLine> lines = projected.lines;
    std::erase_if(lines, [&](const MapLine& line) { return line.kind != kind; });
    return lines;
  }

  static constexpr Viewport kWide{{1601, 901}, PixelShape::square};
  const Automap all_seen{.seen = {UINT32_MAX}, .span = 901};
  LoadedGame game{{small_game(), map()}};
  art::Library art{game.resources};
  pipeline::Pipeline pipeline{game.resources, art};
};

TEST_CASE_FIXTURE(Charted, "the automap shows the lines that were seen, each in its kind") {
  using enum MapLineKind;
  const ProjectedMap& seen = project(all_seen);
  CHECK(of_kind(seen, wall).size() == 5);  // the secret door among them
  for (const MapLineKind kind : {floor_step, ceiling_step, red_lock}) {
    CHECK(of_kind(seen, kind).size() == 1);
  }
  CHECK(seen.lines.size() == 8 + of_kind(seen, player).size());

  Automap one{.seen = {0b1}, .span = 901};
  CHECK(of_kind(project(one), wall).size() == 1);
  CHECK(of_kind(project(one), unseen).empty());
  one.reveal = Automap::Reveal::computer_map;
  CHECK(of_kind(project(one), unseen).size() == 8);  // all the rest but the hidden one
  one.reveal = Automap::Reveal::all_lines;
  CHECK(of_kind(project(one), floor_step).size() == 2);
}

TEST_CASE_FIXTURE(Charted, "the automap is in proportion on any picture, and fills a wide one") {
  const auto step = [&](const Automap& automap, Viewport viewport = kWide, double degrees = 90) {
    return of_kind(project(automap, viewport, degrees), MapLineKind::floor_step).at(0);
  };
  CHECK(step(all_seen) == MapLine{{700, 410}, {900, 410}, MapLineKind::floor_step});

  // These pixels are half as wide as they are high.
  const MapLine stretched = step({.seen = all_seen.seen, .span = 480}, {{1280, 480}});
  CHECK(stretched.to.x - stretched.from.x == doctest::Approx(400));
  CHECK(stretched.from.y == doctest::Approx(239.5 - 40));

  Automap turned = all_seen;
  turned.rotates = true;
  CHECK(step(turned, kWide, 0).from.x == doctest::Approx(760));  // facing east, north is left
  CHECK(step(turned, kWide, 0).to.y == doctest::Approx(350));

  Automap panned = all_seen;
  panned.centre = {Fixed::from_int(-690), Fixed()};
  panned.marks = {{Fixed::from_int(10), Fixed::from_int(20)}};
  CHECK(step(panned).to.x == 1590);
  CHECK(project(panned).marks == std::vector<ScreenPoint>{{1500, 430}});

  for (const MapLine& side : of_kind(project({.seen = {0b1111}}), MapLineKind::wall)) {
    CHECK(std::hypot(side.to.x - side.from.x, side.to.y - side.from.y) ==
          doctest::Approx(901 / 1.25));
  }
}

TEST_CASE_FIXTURE(Charted,
                  "the automap hides the view unless it is an overlay, and crosses a socket") {
  Automap automap = all_seen;
  automap.has_grid = true;
  automap.title.text = "E1M1";
  const auto has_view = [&] {
    project(automap);
    return std::ranges::any_of(pipeline.list(Profile{kWide}).vectors,
                               [](const Vector& line) { return line.kind != VectorKind::hud; });
  };
  CHECK(!has_view());
  automap.is_overlay = true;
  CHECK(has_view());

  const VectorList direct = pipeline.list(Profile{kWide});
  const std::string message = protocol::encode(*pipeline.visibility(kWide));
  CHECK(pipeline.frame(protocol::decode<Visibility>(message), {kWide}) == direct);

  automap.span = 0;
  CHECK(refusal([&] { project(automap); }) == Mentions{"automap.span: 0 is outside"});
}

TEST_CASE_FIXTURE(Charted,
                  "under a small budget the automap keeps the player, the lock and the walls") {
  Automap automap = all_seen;
  automap.has_grid = true;
  project(automap);
  const VectorList& list = pipeline.list({.viewport = kWide, .max_vectors = 10});
  const auto count = [&](Hue hue) {
    return std::ranges::count_if(list.vectors, [&](const Vector& line) {
      return (line.color - 1) / kLevelCount == static_cast<int>(hue);
    });
  };
  CHECK(count(Hue::white) == 4);
  CHECK(count(Hue::red) == 1);
  CHECK(count(Hue::tan) == 5);
}

}  // namespace
}  // namespace vecdoom::test

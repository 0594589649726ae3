#include "renderer/painter.hpp"
#include "stage.hpp"

namespace vecdoom::test {
namespace {

constexpr uint8_t kMarkColor = 255;

/// A game whose MARKED texture and flat have a patch of kMarkColor, off centre, and art with a
/// stroke in the middle of that patch.
struct Marked {
  Marked() {
    wad::Image image = noise({64, 128}, 7, 1, 200);
    for (int y = 18; y < 26; ++y) {
      for (int x = 8; x < 24; ++x) image.at(x, y).index = kMarkColor;
    }
    std::string flat;
    for (int i = 0; i < 64 * 64; ++i) flat += static_cast<char>(image.pixels[i].index);
    iwad["PNAMES"] = i32s({2}) + names({"BRICKS", "MARKS"});
    iwad["TEXTURE1"] = texture_lump({{"NOTHING", {32, 128}, {{}}},
                                     {"WALL", {32, 128}, {{}}},
                                     {"SKY1", {64, 128}, {{.patch = 1}}},
                                     {"MARKED", {64, 128}, {{.patch = 1}}}});
    iwad["BRICKS"] = patch_lump(noise({32, 128}, 1, 1, 200));
    iwad["CEILING"] = std::string(64 * 64, 1);
    iwad["FLOOR"] = flat;
    iwad.add("MARKS", patch_lump(image));
  }

  static void draw(DrawnArt& art) {
    const art::Stroke stroke{.points = {{11, 22}, {21, 22}}, .gap = 64, .weight = 3};
    art["MARKED"] = {.size = {64, 128}, .strokes = {stroke}};
    art["SKY1"] = art["MARKED"];
    art["FLOOR"] = {.size = {64, 64}, .strokes = {stroke}};
  }

  WadFile iwad = small_game();
};

/// Every line of that kind lies on texels that Doom paints in the stroke's colour.
void check_on_marks(const Stage& stage, VectorKind kind) {
  renderer::Painter painter(stage.game.resources, kDisplaySize);
  const IndexedPicture& raster = painter.paint(*stage.seen);
  const std::vector<Vector> vectors = stage.of_kind(kind);
  CHECK(vectors.size() >= 2);
  CHECK(count_pixels(vectors, [&](const Vector&, Pixel at) {
          return !any_near(raster, at, 1, [](uint8_t color) { return color == kMarkColor; });
        }) == 0);
}

/// The pixels of flat vectors that have no pixel of their own plane's key in their 3x3.
int leaks(const Stage& stage) {
  return count_pixels(stage.of_kind(VectorKind::flat), [&](const Vector& vector, Pixel at) {
    const Plane& own = stage.seen->planes.at(vector.owner);
    return !any_near(stage.surfaces, at, 1, [&](const Surface& surface) {
      return surface.plane != nullptr && surface.plane->height == own.height &&
             surface.plane->flat == own.flat && surface.plane->light == own.light;
    });
  });
}

bool has_hue_near(const IndexedPicture& picture, Pixel at, Hue hue) {
  return any_near(picture, at, 2,
                  [&](uint8_t color) { return color != 0 && hue_of({.color = color}) == hue; });
}

}  // namespace

TEST_CASE("wall strokes lie on their texels, whatever the offsets and pegging") {
  constexpr int kUpperUnpegged = 8;
  constexpr int kLowerUnpegged = 16;
  for (const int flags : {0, kUpperUnpegged, kLowerUnpegged}) {
    CAPTURE(flags);
    FloorPlan plan;
    const int room = plan.add({.floor = -120, .ceiling = 230, .floor_flat = "CEILING"});
    const int slot = plan.add({.floor = 20, .ceiling = 70, .floor_flat = "CEILING"});
    const FloorPlan::Line marked{
        .front = room, .texture = "MARKED", .flags = flags, .offset = {13, -9}};
    plan.path({{0, -300}, {0, 300}, {350, 300}, {500, 0}, {500, -300}, {0, -300}}, marked);
    FloorPlan::Line tiers = marked;
    tiers.back = slot;
    plan.pillar({300, -200}, {380, 30}, tiers);

    Stage stage(plan, Marked().iwad);
    Marked::draw(stage.art);
    Scene scene = view_from(40, 10, 5);
    scene.z = Fixed::from_int(41);
    stage.look(scene);
    check_on_marks(stage, VectorKind::wall);
    for (const Band Wall::*band : {&Wall::upper, &Wall::middle, &Wall::lower}) {
      CHECK(count_pixels(stage.of_kind(VectorKind::wall), [&](const Vector&, Pixel at) {
              const Surface surface = stage.surfaces.at(at.x, at.y);
              return surface.wall != nullptr && surface.band == &(surface.wall->*band);
            }) > 0);
    }
  }
}

TEST_CASE("strokes follow scrolling and animation") {
  FloorPlan plan;
  plan.room({0, -300}, {200, 300}, {plan.add({.floor_flat = "CEILING"})});
  Stage stage(plan, Marked().iwad);
  Marked::draw(stage.art);
  Scene scene = view_from(20, 0, 0);
  scene.texture_frames = {{Name("WALL"), Name("MARKED")}};
  for (const int scrolled : {0, 27, -1000}) {
    scene.sides = {{.id = 2, .x_offset = Fixed::from_int(scrolled)}};
    stage.look(scene);
    check_on_marks(stage, VectorKind::wall);
  }
  scene.flat_frames = {{Name("CEILING"), Name("FLOOR")}};
  stage.look(scene);
  check_on_marks(stage, VectorKind::flat);
}

TEST_CASE("flat strokes lie on their texels from any side") {
  FloorPlan plan;
  plan.room({-270, -170}, {112, 210}, {plan.add({})});  // farther off, a stroke falls between rows
  Stage stage(plan, Marked().iwad);
  Marked::draw(stage.art);
  for (const double degrees : {0.0, 77.0, 200.0, 300.0}) {
    stage.look(view_from(-71.5, 33.25, degrees));
    check_on_marks(stage, VectorKind::flat);
  }
}

TEST_CASE("strokes follow the offsets of a scrolling floor, and of a mirrored sky") {
  FloorPlan plan;
  plan.room({-270, -170}, {112, 210}, {plan.add({.ceiling = 80, .ceiling_flat = "F_SKY1"})});
  Stage stage(plan, Marked().iwad);
  Marked::draw(stage.art);
  for (const bool mirrored : {false, true}) {
    Visibility seen = stage.renderer.render(view_from(-71.5, 33.25, 200));
    for (Plane& plane : seen.planes) {
      plane.x_offset = Fixed::from_int(-1047);
      plane.y_offset = Fixed::from_int(plane.flat == kSkyFlat ? 9 : 211);
      plane.mirrored = mirrored && plane.flat == kSkyFlat;
    }
    stage.draw(seen);
    check_on_marks(stage, VectorKind::flat);
    check_on_marks(stage, VectorKind::sky);
  }
}

TEST_CASE("sky strokes lie on their texels, and on each copy of them that shows") {
  FloorPlan plan;
  const int yard = plan.add({.ceiling = 600, .floor_flat = "CEILING", .ceiling_flat = "F_SKY1"});
  plan.room({-2000, -2000}, {2000, 2000}, {yard});
  plan.pillar({900, 100}, {1000, 500}, {yard});
  Stage stage(plan, Marked().iwad);
  Marked::draw(stage.art);
  renderer::Painter painter(stage.game.resources, kDisplaySize);
  for (const auto& [degrees, pitch] : {std::pair{0.0, 0.0}, {101.0, 6.0}, {355.0, -3.0}}) {
    CAPTURE(degrees);
    Scene scene = view_from(0, 0, degrees);
    scene.pitch = pitch;
    stage.look(scene);
    check_on_marks(stage, VectorKind::sky);

    const IndexedPicture& raster = painter.paint(*stage.seen);
    const IndexedPicture lines = stage.picture(VectorKind::sky);
    const int row = stage.of_kind(VectorKind::sky).at(0).y0;
    int marks = 0;
    for (int x = 0, width = 0; x < kDisplaySize.width; ++x) {
      if (raster.at(x, row) == kMarkColor) {
        ++width;
        continue;
      }
      // A narrower one is cut by the pillar or the screen's edge.
      if (width >= 30) CHECK(lit_near(lines, {x - width / 2, row}, 1));
      marks += std::exchange(width, 0) >= 30;
    }
    CHECK(marks >= 2);
  }
}

TEST_CASE("a floor's lines go one row past its far edge, unless that row is far behind the edge") {
  FloorPlan plan;
  plan.room({0, -300}, {200, 300}, {plan.add({.ceiling_flat = "F_SKY1"})});
  Stage stage(plan);
  stage.art["FLOOR"] = grid(Hue::green);
  for (art::Stroke& stroke : stage.art["FLOOR"].strokes) stroke.weight = 1000;
  const auto rows_past_edge = [&](int eye_height) {
    Scene scene = view_from(10, 3, 0);
    scene.z = Fixed::from_int(eye_height);
    stage.look(scene);
    int edge = kDisplaySize.height - 1;
    while (stage.surfaces.at(320, edge - 1).plane != nullptr) --edge;
    int top = kDisplaySize.height;
    for (const Vector& line : stage.of_kind(VectorKind::flat))
      top = std::min<int>({top, line.y0, line.y1});
    return edge - top;
  };
  CHECK(rows_past_edge(20) == 1);  // a row is 2% deeper
  CHECK(rows_past_edge(2) == 0);   // and here 25%
}

TEST_CASE("two floors of one height keep their own flats") {
  FloorPlan plan;
  const int outer = plan.add({.ceiling_flat = "F_SKY1"});
  const int inner = plan.add({.floor_flat = "CEILING", .ceiling_flat = "F_SKY1"});
  plan.room({0, -300}, {600, 300}, {outer});
  plan.path({{100, 0}, {160, -70}, {230, 0}, {160, 70}, {100, 0}}, {outer, inner});
  Stage stage(plan);
  stage.art["FLOOR"] = grid(Hue::green);
  stage.art["CEILING"] = grid(Hue::red);
  for (int step = 0; step < 360; step += 30) {
    stage.look(view_from(10 + step, step / 5.0, step / 3.0 - 50));
    CHECK(leaks(stage) == 0);
  }

  stage.look(view_from(10, 0, 0));
  CHECK(leaks(stage) == 0);
  const IndexedPicture picture = stage.picture(VectorKind::flat);
  CHECK(has_hue_near(picture, stage.where(136, 8, 0), Hue::red));
  CHECK(!has_hue_near(picture, stage.where(136, 8, 0), Hue::green));
  CHECK(has_hue_near(picture, stage.where(104, 56, 0), Hue::green));
  CHECK(!has_hue_near(picture, stage.where(104, 56, 0), Hue::red));
}

TEST_CASE("one sector in two screen regions has its flat in both, and not between") {
  FloorPlan plan;
  const int room = plan.add({.ceiling_flat = "F_SKY1"});
  const int bench = plan.add({.floor = 8, .floor_flat = "F_SKY1", .ceiling_flat = "F_SKY1"});
  plan.path({{150, -300}, {0, -300}, {0, 300}, {150, 300}}, {room});
  plan.path({{190, 300}, {600, 300}, {600, -300}, {190, -300}}, {room});
  plan.path({{150, 300}, {190, 300}}, {bench});
  plan.path({{190, -300}, {150, -300}}, {bench});
  plan.path({{150, 300}, {150, -300}}, {room, bench});
  plan.path({{190, -300}, {190, 300}}, {room, bench});
  Stage stage(plan);
  stage.art["FLOOR"] = grid(Hue::green);
  stage.look(view_from(10, 0, 0));

  CHECK(leaks(stage) == 0);
  const IndexedPicture picture = stage.picture(VectorKind::flat);
  CHECK(lit_near(picture, stage.where(120, 8, 0)));
  CHECK(lit_near(picture, stage.where(264, 8, 0)));
  CHECK(!lit_near(picture, stage.where(168, 8, 8)));
}

TEST_CASE("detail fades in with size, and light and flashes show") {
  FloorPlan plan;
  plan.room({0, -4000}, {4000, 4000}, {plan.add({.light = 112})});
  Stage stage(plan);
  stage.art["WALL"] = grid(Hue::steel);
  const auto brightest = [&](const Scene& scene) {
    stage.look(scene);
    int level = -1;
    for (const Vector& line : stage.of_kind(VectorKind::wall))
      level = std::max(level, level_of(line));
    return level;
  };

  CHECK(brightest(view_from(100, 0, 0)) == -1);
  int before = -1;
  for (int distance = 2400; distance > 100; distance -= 50) {
    const int level = brightest(view_from(4000 - distance, 0, 0));
    CHECK(level >= before);
    CHECK(level <= before + 3);
    before = level;
  }

  Scene near = view_from(3850, 0, 0);
  const int dim = brightest(near);
  near.extralight = 2;
  CHECK(brightest(near) > dim);
  near.extralight = 0;
  near.sectors = {{.id = 0, .light = 255}};
  CHECK(brightest(near) > dim);
}

}  // namespace vecdoom::test

// The raster is the truth: on generated maps with every oddity, lines lie where it has their marks.

#include <random>

#include "renderer/painter.hpp"
#include "stage.hpp"

namespace vecdoom::test {
namespace {

constexpr uint8_t kMark = 255;
constexpr uint8_t kPlain = 1;

/// Stands in for the tracer: a level stroke along each row of marked texels in a texture.
art::LineArt strokes_on_marks(const wad::Image& image) {
  art::LineArt art{.size = image.size};
  for (int y = 1; y + 1 < image.size.height; ++y) {
    const auto is_inside = [&](int x) {
      return x < image.size.width && image.at(x, y - 1).index == kMark &&
             image.at(x, y).index == kMark && image.at(x, y + 1).index == kMark;
    };
    for (int x = 0; x < image.size.width; ++x) {
      const int first = x;
      while (is_inside(x)) ++x;
      if (x - first < 4) continue;
      art.strokes.push_back(
          {.points = {{first + 1.0F, y + 0.5F}, {x - 1.0F, y + 0.5F}}, .gap = 64, .weight = 9});
    }
  }
  return art;
}

struct OddMap {
  explicit OddMap(unsigned seed) : random(seed) {}

  int pick(std::initializer_list<int> choices) {
    return choices.begin()[random() % choices.size()];
  }
  int from(int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); }

  /// Vanilla Doom shows stray bytes below a short wall texture, which no line could follow.
  WadFile game() {
    WadFile iwad = small_game();
    std::vector<TextureEntry> textures{{"NOTHING", {32, 128}, {{}}}};
    int number = 0;
    for (const char* name : {"WALL", "SKY1", "GRATE"}) {
      const bool may_be_short = limit_removing || name[0] == 'G';
      const Size size{pick({32, 48, 64, 96, 200}),
                      may_be_short ? pick({56, 72, 128}) : pick({128, 160, 200})};
      wad::Image image(size, {kPlain, name[0] != 'G'});
      for (int top = from(2, 9); top + 12 < size.height; top += 32) {
        const int left = from(1, size.width - 20);
        for (int i = 0; i < 18 * 10; ++i) image.at(left + i % 18, top + i / 18) = {kMark, true};
      }
      iwad.add(name, patch_lump(image));
      textures.push_back({name, size, {{.y = pick({0, 0, 40, -16}), .patch = number++}}});
    }
    iwad["PNAMES"] = i32s({3}) + names({"WALL", "SKY1", "GRATE"});
    iwad["TEXTURE1"] = texture_lump(textures);
    iwad["FLOOR"] = iwad["CEILING"] = std::string(64 * 64, kPlain);
    return iwad;
  }

  FloorPlan plan() {
    FloorPlan plan;
    const auto flat = [&] { return pick({0, 1}) == 0 ? "F_SKY1" : "FLOOR"; };
    const int room = plan.add({.floor = from(-90, 0),
                               .ceiling = from(100, 220),
                               .floor_flat = flat(),
                               .ceiling_flat = flat()});
    const FloorPlan::Corner offset{from(-100, 100), from(-100, 100)};
    plan.room({-40, -900}, {from(220, 300), 900},
              {.front = room, .flags = pick({0, 16}), .offset = offset});
    if (pick({0, 1}) == 1) {
      plan.path({{180, 60}, {180, -60}}, {.front = room,
                                          .back = room,
                                          .grate = "GRATE",
                                          .flags = pick({0, 16}),
                                          .offset = {offset.x, 0}});
    }
    return plan;
  }

  std::mt19937 random;
  const bool limit_removing = pick({0, 1}) == 1;
};

}  // namespace

TEST_CASE("on odd maps, lines lie on the raster's marks and every mark has a line") {
  for (unsigned seed = 0; seed < 16; ++seed) {
    CAPTURE(seed);
    OddMap odd(seed);
    const WadFile iwad = odd.game();
    Stage stage(odd.plan(), iwad);
    for (const char* name : {"WALL", "SKY1", "GRATE"}) {
      stage.art[name] = strokes_on_marks(stage.game.resources.textures().get(Name(name)).image());
    }
    Scene scene = view_from(0, 0, odd.from(-5, 5));
    scene.z = Fixed::from_int(41);
    scene.pitch = static_cast<float>(odd.pick({0, 0, 25, -25}));
    scene.limit_removing = odd.limit_removing;
    stage.look(scene);
    std::erase_if(stage.list.vectors,
                  [](const Vector& line) { return line.kind == VectorKind::structure; });

    renderer::Painter painter(stage.game.resources, kDisplaySize);
    const IndexedPicture& raster = painter.paint(*stage.seen);
    const auto is_mark = [](uint8_t color) { return color == kMark; };
    CHECK(count_pixels(stage.list.vectors, [&](const Vector&, Pixel at) {
            return !any_near(raster, at, 2, is_mark);
          }) <= 20);

    const IndexedPicture lines = fpga::rasterize(stage.list);
    int marks = 0;
    int missed = 0;
    for (int i = 0; i < kDisplaySize.area(); i += 7) {
      if (!is_mark(raster.pixels[i])) continue;
      ++marks;
      missed += lit_near(lines, {i % kDisplaySize.width, i / kDisplaySize.width}, 7) ? 0 : 1;
    }
    CHECK(marks > 100);
    CHECK(missed <= marks / 50);
  }
}

TEST_CASE("a pit that missing textures hide has no edges, in floor or ceiling") {
  const auto structure_of = [](const FloorPlan::Sector& inner, const std::string& texture) {
    FloorPlan plan;
    const int room = plan.add({});
    plan.room({0, -300}, {500, 300}, {room});
    plan.pillar({150, -50}, {250, 50},
                {.front = room, .back = plan.add(inner), .texture = texture});
    Stage stage(plan);
    stage.look(view_from(10, 0, 10));
    return count_pixels(stage.of_kind(VectorKind::structure),
                        [](const Vector&, Pixel) { return true; });
  };
  const int level = structure_of({}, "-");
  for (const FloorPlan::Sector& hole : {FloorPlan::Sector{.floor = -64}, {.ceiling = 300}}) {
    CHECK(structure_of(hole, "WALL") > level + 300);
    CHECK(std::abs(structure_of(hole, "-") - level) <= 10);
  }
}

}  // namespace vecdoom::test

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <pugixml.hpp>

#include "art/freedoom.hpp"
#include "art/images.hpp"
#include "assets/art/catalogue.hpp"
#include "assets/art/library.hpp"
#include "assets/art/overrides/svg_form.hpp"
#include "assets/art/tracer/geometry/outline.hpp"
#include "base/files.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

using art::Use;

/// Someone who draws for small_game().
struct Artist {
  static std::string page(std::string_view content,
                          std::string_view size = R"(viewBox="0 0 64 64")") {
    return fmt::format("<svg {} stroke='white' fill='none'>\n{}</svg>", size, content);
  }

  void save(std::string_view path, std::string_view text) const { write_file(folder / path, text); }

  art::LineArt load(Use use, std::string_view name) const {
    return *art::Library(game.resources, {folder.path()}).find(use, Name(name));
  }

  art::LineArt floor_of(const std::string& text) const {
    save("FLOOR.svg", text);
    return load(Use::flat, "FLOOR");
  }

  art::Path path_of(std::string_view content) const {
    return floor_of(page(content)).strokes.at(0).points;
  }

  std::string warnings() const { return fmt::format("{}", fmt::join(game.warnings, "\n")); }

  LoadedGame game{{small_game()}};
  ScratchFolder folder;
};

TEST_CASE("an exported file reads back as the same drawing") {
  const wad::Resources& resources = freedoom2();
  const std::vector<art::Piece> all = art::all_pieces(resources);
  std::vector<art::Piece> pieces = {
      {Use::sky, Name("SKY1")},        {Use::grate, Name("MIDGRATE")},
      {Use::wall, Name("DOORRED")},    {Use::picture, Name("TITLEPIC")},
      {Use::picture, Name("M_NGAME")}, {Use::wall, Name("SW2COMP")}};
  for (size_t i = 0; i < all.size(); i += 149) pieces.push_back(all[i]);

  const ScratchFolder folder;
  art::Library traced(resources);
  for (const art::Piece piece : pieces) {
    write_file(folder.path() / art::file_for(piece),
               art::to_svg(piece.name, *traced.find(piece.use, piece.name),
                           art::image_of(resources, piece).value(), resources.palette()));
  }
  const art::Overrides overrides(resources, folder.path());
  for (const art::Piece piece : pieces) {
    CAPTURE(piece.name.printable());
    CHECK((overrides.draw(piece) == *traced.find(piece.use, piece.name)));
  }
}

TEST_CASE_FIXTURE(Artist, "a sprite that Inkscape saved is read") {
  art::Library library(game.resources, {VECDOOM_ART_SAMPLES});
  const art::LineArt& barrel = *library.find(Use::sprite, Name("BAR1A0"));

  REQUIRE(barrel.outlines.size() == 1);
  CHECK(nearest_hue(barrel.outlines[0][0].color) == Hue::yellow);
  const art::Bounds drum = art::bounds_of(art::path_of(barrel.outlines[0]));
  CHECK(drum.low == art::TexelPoint{1, 1});
  CHECK(drum.high == art::TexelPoint{15, 31});
  CHECK(hides(barrel, 8, 16));
  CHECK(!hides(barrel, 0, 16));

  REQUIRE(barrel.strokes.size() == 4);
  const art::Stroke& lid = barrel.strokes[0];
  CHECK(lid.accent);
  CHECK(nearest_hue(lid.color) == Hue::green);
  CHECK(art::bounds_of(lid.points).extent() == art::TexelPoint{10, 3});
  CHECK(nearest_hue(barrel.strokes[1].color) == Hue::red);
  CHECK(barrel.strokes[1].brightness == 0.5F);
  CHECK(distance_to({barrel.strokes[1]}, {8, 14.25F}) < 0.25F);  // the middle of the curve
  CHECK(distance_to({barrel.strokes[2]}, {8, 24.25F}) < 0.25F);  // and of its clone
  CHECK(distance_to({barrel.strokes[3]}, {10, 19}) < 0.25F);     // the arc, turned to the right

  CHECK(game.warnings.size() == 1);
  CHECK(warnings() == Mentions{"<text id=\"label\"> is left out: convert it"});
}

TEST_CASE_FIXTURE(Artist, "every basic shape and transform puts its points in place") {
  using art::Path;
  CHECK(path_of("<line x1='1' y1='2' x2='50%' y2='0.25in'/>") == Path{{1, 2}, {32, 24}});
  CHECK(path_of("<polyline points='1,2 3,4 5,2'/>") == Path{{1, 2}, {3, 4}, {5, 2}});
  CHECK(path_of("<polygon points='1,2 3,4 5,2'/>") == Path{{1, 2}, {3, 4}, {5, 2}, {1, 2}});
  CHECK(path_of("<rect x='1' y='2' width='3' height='4'/>") ==
        art::Bounds{{1, 2}, {4, 6}}.border());
  CHECK(path_of("<path d='M1 2h3v.5l-1-1'/>") == Path{{1, 2}, {4, 2}, {4, 2.5F}, {3, 1.5F}});
  const Path circle = path_of("<circle cx='30' cy='30' r='20'/>");
  CHECK(circle.size() < 40);
  for (const art::Sample probe : art::sample(circle, 1))
    CHECK(std::abs(norm(probe.at - art::TexelPoint{30, 30}) - 20) < 0.25F);

  const auto moved = [&](std::string_view transform) {
    return path_of(fmt::format("<g transform='{}'><path d='M0,0 4,2'/></g>", transform)).back();
  };
  CHECK(moved("translate(10) , scale(2,3)") == art::TexelPoint{18, 6});
  CHECK(moved("matrix(0 1 1 0 5 6)") == art::TexelPoint{7, 10});
  CHECK(moved("translate(9 9)rotate(90)") == art::TexelPoint{7, 13});
  CHECK(moved("skewX(45)") == art::TexelPoint{6, 2});
  CHECK(moved("skewY(45)") == art::TexelPoint{4, 6});
  CHECK(game.warnings.empty());
}

TEST_CASE_FIXTURE(Artist, "the page is the picture, whatever its units") {
  const auto end_on = [&](std::string_view size) {
    return floor_of(page("<path d='M24,24 48,24'/>", size)).strokes.at(0).points.back();
  };
  CHECK(end_on("") == art::TexelPoint{48, 24});
  CHECK(end_on("width='1in' height='25.4mm'") == art::TexelPoint{32, 16});
  CHECK(end_on("width='9cm' height='9cm' viewBox='16 -8 128 128'") == art::TexelPoint{16, 16});
  CHECK(game.warnings.empty());
  CHECK(end_on("viewBox='0 0 128 64'") == art::TexelPoint{24, 24});
  CHECK(warnings() == Mentions{"128x64 is stretched"});
}

TEST_CASE_FIXTURE(Artist, "styles cascade") {
  const art::LineArt drawing = floor_of(page(R"x(
    <style>/* two rules */ .hot { stroke: red } #last { stroke: rgb(0, 100%, 0) }</style>
    <rect width="64" height="64" fill="black" stroke="none"/>
    <g stroke="#00f" opacity="0.5">
      <path d="M0,1H9" stroke-opacity="50%"/>
      <path d="M0,2H9" class="hot" stroke="white"/>
      <path d="M0,3H9" class="hot" style="color:Yellow; stroke : currentColor"/>
      <path d="M0,4H9" class="hot" id="last"/>
      <path d="M0,5H9" visibility="hidden"/>
      <path d="M0,6H9" stroke-width="0"/>
    </g>)x"));
  std::vector<Rgb> colors;
  std::ranges::transform(drawing.strokes, std::back_inserter(colors), &art::Stroke::color);
  CHECK(colors == std::vector<Rgb>{{0, 0, 255}, {255, 0, 0}, {255, 255, 0}, {0, 255, 0}});
  CHECK(drawing.strokes.at(0).brightness == 0.25F);
  CHECK(game.warnings.empty());
}

TEST_CASE_FIXTURE(Artist, "a sprite's body may be overlapping shapes, and needs no fill") {
  save("BAR1A0.svg", page("<circle cx='8' cy='10' r='7'/><circle cx='8' cy='20' r='7'/>"
                          "<circle cx='8' cy='8' r='2'/>",
                          ""));
  const art::LineArt snowman = load(Use::sprite, "BAR1A0");
  CHECK(snowman.outlines.size() == 2);
  CHECK(snowman.strokes.size() == 1);
  for (const int y : {8, 15, 24}) CHECK(hides(snowman, 8, y));
  CHECK(!hides(snowman, 8, 30));
}

TEST_CASE_FIXTURE(Artist, "a texture's file serves each of its uses, and joins across tiles") {
  save("textures/wall.SVG", "\xef\xbb\xbf" + page("<path d='M0,9H32'/>\r\n", ""));
  for (const Use use : {Use::wall, Use::grate, Use::sky}) {
    const art::LineArt drawing = load(use, "WALL");
    REQUIRE(drawing.strokes.size() == 1);
    CHECK(drawing.strokes[0].endless);
  }
}

TEST_CASE_FIXTURE(Artist, "what cannot be used is named, and the rest is drawn") {
  for (const auto& [content, problem] : std::vector<std::pair<std::string, std::string>>{
           {"<image href='photo.png'/>", "FLOOR.svg:2: <image> is left out"},
           {"<path id='p' d='M0,0 L'/>", "<path id=\"p\"> is left out: its path data is damaged"},
           {"<path d='M0,0 1e30,5'/>", "far off the page"},
           {"<path d='M200,0 209,5'/>", "off the page"},
           {"<path d='M0,0 9,5' stroke='puce'/>", "\"puce\" is not a known colour"},
           {"<path d='M0,0 9,5' stroke='url(#tartan)'/>", "neither a colour nor a gradient"},
           {"<g transform='spin(3)'/>", "\"spin\""},
           {"<circle r='3furlongs'/>", "\"furlongs\" is not a known unit"},
           {"<use href='other.svg#a'/>", "not in this file"},
           {"<g id='a'><use href='#a'/></g>", "its own clone"},
           {"<g clip-path='url(#c)'/>", "without its clip-path"},
           {"<style>g:has(a) {stroke:red}</style>", "\"g:has(a)\" is ignored"}}) {
    game.warnings.clear();
    CHECK(floor_of(page(content + "<path d='M1,1 9,9'/>")).strokes.size() == 1);
    CHECK(warnings() == Mentions{problem});
  }
}

TEST_CASE_FIXTURE(Artist, "a file that is no drawing is refused by name") {
  const auto refused = [&](const std::string& text) { return refusal([&] { floor_of(text); }); };
  CHECK(refused("") == Mentions{"FLOOR.svg:1: not an SVG file"});
  CHECK(refused("<svg>\n<g>\n</svg>") == Mentions{"FLOOR.svg:3: not an SVG file"});
  CHECK(refused("<html/>") == Mentions{"no <svg> element"});
  CHECK(refused(page("", "viewBox='0 0 0 0'")) == Mentions{"the page's size"});
  CHECK(refused(page("<g id='a'><use href='#a'/><use href='#a'/></g>")) == Mentions{"simplify"});
  CHECK(refusal([&] { art::Overrides(game.resources, folder / "absent"); }) == Mentions{"absent"});
}

TEST_CASE("a file that matches no art, or two pieces, is named") {
  Artist artist{LoadedGame(
      {small_game(), WadFile().add("FF_START").add("WALL", std::string(4096, 1)).add("FF_END")})};
  for (const char* path : {"WALL.svg", "sprites/FLOOR.svg", "NOTHINGATALL.svg"})
    artist.save(path, Artist::page(""));
  artist.save("._FLOOR.svg", "a resource fork");
  CHECK(!artist.load(Use::flat, "FLOOR").strokes.empty());
  CHECK(artist.game.warnings.size() == 3);
  CHECK(artist.warnings() == Mentions{"WALL.svg is left out: move it into textures/ or flats/"});
  CHECK(artist.warnings() == Mentions{"FLOOR.svg is left out: the game has no sprites"});
}

TEST_CASE("any name makes a file inside the folder, and stays text in it") {
  for (const char* text : {"../../X", "/ETC/X", "..", "A\\B", "<B>&\"'", "%41", "\xff\n", "-RF"}) {
    const art::Piece piece{Use::flat, Name(text)};
    const LoadedGame game(
        {small_game(), WadFile().add("FF_START").add(text, std::string(4096, 1)).add("FF_END")});
    const std::filesystem::path file = art::file_for(piece);
    CHECK(file.parent_path() == "flats");

    const std::string svg = art::to_svg(piece.name, {.size = {64, 64}},
                                        game.resources.flat_image(piece.name), small_palette());
    pugi::xml_document document;
    REQUIRE(document.load_string(svg.c_str()));
    CHECK(document.child("svg").child_value("title") == piece.name.printable());

    const ScratchFolder folder;
    write_file(folder.path() / file, svg);
    CHECK(art::Overrides(game.resources, folder.path()).draw(piece).has_value());
  }
}

}  // namespace
}  // namespace vecdoom::test

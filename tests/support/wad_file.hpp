#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "assets/wad/resources.hpp"

namespace vecdoom::test {

// Little-endian fields, to be joined with +.
std::string u8s(std::initializer_list<int> values);
std::string i16s(std::initializer_list<int> values);
std::string i32s(std::initializer_list<int64_t> values);

/// Eight bytes each, exactly as given: in any case, and with whatever follows a NUL.
std::string names(std::initializer_list<std::string_view> texts);

struct RawLump {
  std::string name;
  std::string bytes;
};

/// A WAD in the making.
struct WadFile {
  std::vector<RawLump> lumps;
  std::string signature = "PWAD";

  WadFile& add(std::string name, std::string bytes = {});

  /// The bytes of the last lump of that name, which must exist.
  std::string& operator[](std::string_view name);

  std::string bytes() const;
};

/// An opaque image of seeded random colours from `first_color` to `last_color`.
wad::Image noise(Size size, unsigned seed, int first_color = 1, int last_color = 255);

/// Any height: posts below row 254 use the convention of tall patches.
std::string patch_lump(const wad::Image& image);

struct TextureEntry {
  struct Piece {
    int x = 0;
    int y = 0;
    int patch = 0;  // an index into PNAMES
  };

  std::string name;
  Size size;
  std::vector<Piece> pieces;
};

std::string texture_lump(const std::vector<TextureEntry>& textures);

/// The least that an IWAD needs, without maps: the patch BRICKS, the textures WALL and SKY1 to
/// SKY4, the flats FLOOR, CEILING and F_SKY1, and the sprite BAR1A0.
WadFile small_game();

/// Rooms from x = 0 to 128 and from 128 to 256, both 128 deep, with a step between them along
/// linedef 6. The player starts in the first, and a barrel stands in the second.
WadFile two_rooms(std::string map_name = "E1M1");

/// Files loaded in order, as "0.wad", "1.wad" and so on.
struct LoadedGame {
  explicit LoadedGame(const std::vector<WadFile>& files);

  std::vector<std::string> warnings;
  wad::Resources resources;
};

}  // namespace vecdoom::test

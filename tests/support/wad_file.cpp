#include "support/wad_file.hpp"

#include <algorithm>
#include <random>

namespace vecdoom::test {
namespace {

template <typename Field, typename Value>
std::string pack(std::initializer_list<Value> values) {
  std::string bytes;
  for (const Value value : values) {
    const auto field = static_cast<Field>(value);
    bytes.append(reinterpret_cast<const char*>(&field), sizeof field);
  }
  return bytes;
}

std::string column_of_posts(const wad::Image& image, int x) {
  constexpr int kLongestPost = 128;
  constexpr int kLastPlainRow = 254;
  std::string bytes;
  int previous = -1;
  const auto post = [&](int top, const std::string& texels) {
    bytes +=
        u8s({top <= kLastPlainRow ? top : top - previous, int(texels.size()), 0}) + texels + '\0';
    previous = top;
  };
  for (int y = 0; y < image.size.height; ++y) {
    const int top = y;
    std::string texels;
    for (; y < image.size.height && image.at(x, y).opaque; ++y) {
      texels += static_cast<char>(image.at(x, y).index);
      if (texels.size() == kLongestPost) break;
    }
    if (texels.empty()) continue;
    while (top > kLastPlainRow && top - previous > std::min(previous, kLastPlainRow)) {
      post(previous < kLastPlainRow ? kLastPlainRow : previous + kLastPlainRow, "");
    }
    post(top, texels);
  }
  return bytes + u8s({0xff});
}

std::string flat_lump(unsigned seed) {
  std::string bytes;
  for (const wad::Texel texel : noise({wad::kFlatSide, wad::kFlatSide}, seed).pixels) {
    bytes += static_cast<char>(texel.index);
  }
  return bytes;
}

wad::Archive archive_of(const std::vector<WadFile>& files) {
  wad::Archive archive;
  for (size_t i = 0; i < files.size(); ++i) {
    archive.add_bytes(std::to_string(i) + ".wad", files[i].bytes());
  }
  return archive;
}

}  // namespace

std::string u8s(std::initializer_list<int> values) {
  return pack<uint8_t>(values);
}

std::string i16s(std::initializer_list<int> values) {
  return pack<int16_t>(values);
}

std::string i32s(std::initializer_list<int64_t> values) {
  return pack<int32_t>(values);
}

std::string names(std::initializer_list<std::string_view> texts) {
  std::string bytes;
  for (const std::string_view text : texts) {
    bytes.append(text).append(Name::kMaxLength - text.size(), '\0');
  }
  return bytes;
}

WadFile& WadFile::add(std::string name, std::string bytes) {
  lumps.push_back({std::move(name), std::move(bytes)});
  return *this;
}

std::string& WadFile::operator[](std::string_view name) {
  const auto found = std::ranges::find(lumps.rbegin(), lumps.rend(), name, &RawLump::name);
  if (found == lumps.rend()) throw std::out_of_range(std::string(name));
  return found->bytes;
}

std::string WadFile::bytes() const {
  constexpr int kHeaderSize = 12;
  std::string data;
  std::string directory;
  for (const RawLump& lump : lumps) {
    directory +=
        i32s({kHeaderSize + std::ssize(data), std::ssize(lump.bytes)}) + names({lump.name});
    data += lump.bytes;
  }
  return signature + i32s({std::ssize(lumps), kHeaderSize + std::ssize(data)}) + data + directory;
}

wad::Image noise(Size size, unsigned seed, int first_color, int last_color) {
  std::mt19937 random(seed);
  wad::Image image(size);
  for (wad::Texel& texel : image.pixels) {
    texel = {static_cast<uint8_t>(first_color + random() % (last_color - first_color + 1)), true};
  }
  return image;
}

std::string patch_lump(const wad::Image& image) {
  std::string header = i16s({image.size.width, image.size.height, image.left, image.top});
  const int64_t start = std::ssize(header) + 4 * image.size.width;
  std::string columns;
  for (int x = 0; x < image.size.width; ++x) {
    header += i32s({start + std::ssize(columns)});
    columns += column_of_posts(image, x);
  }
  return header + columns;
}

std::string texture_lump(const std::vector<TextureEntry>& textures) {
  std::string offsets = i32s({std::ssize(textures)});
  std::string entries;
  for (const TextureEntry& texture : textures) {
    offsets += i32s({4 + 4 * std::ssize(textures) + std::ssize(entries)});
    entries += names({texture.name}) + i16s({0, 0, texture.size.width, texture.size.height, 0, 0,
                                             int(texture.pieces.size())});
    for (const TextureEntry::Piece piece : texture.pieces) {
      entries += i16s({piece.x, piece.y, piece.patch, 0, 0});
    }
  }
  return offsets + entries;
}

WadFile small_game() {
  std::string palette;
  std::string colormaps;
  // Three bits of red, three of green and two of blue.
  for (int i = 0; i < 256; ++i) palette += u8s({(i >> 5) * 36, (i >> 2 & 7) * 36, (i & 3) * 85});
  for (int i = 0; i < 256 * wad::kColormapCount; ++i) colormaps += static_cast<char>(i);
  std::vector<TextureEntry> textures;
  for (const char* name : {"NOTHING", "WALL", "SKY1", "SKY2", "SKY3", "SKY4"}) {
    textures.push_back({name, {32, 128}, {{}}});
  }
  wad::Image barrel = noise({16, 32}, 5);
  barrel.left = 8;
  barrel.top = 32;
  return {{{"PLAYPAL", palette},
           {"COLORMAP", colormaps},
           {"PNAMES", i32s({1}) + names({"BRICKS"})},
           {"TEXTURE1", texture_lump(textures)},
           {"BRICKS", patch_lump(noise({32, 128}, 1))},
           {"F_START", ""},
           {"FLOOR", flat_lump(2)},
           {"CEILING", flat_lump(3)},
           {"F_SKY1", flat_lump(4)},
           {"F_END", ""},
           {"S_START", ""},
           {"BAR1A0", patch_lump(barrel)},
           {"S_END", ""}},
          "IWAD"};
}

WadFile two_rooms(std::string map_name) {
  constexpr int kEast = 0;
  constexpr int kNorth = 0x4000;
  constexpr int kWest = 0x8000;
  constexpr int kSouth = 0xc000;
  constexpr int kLeaf = 0x8000;
  const auto side = [](std::string_view lower, std::string_view middle, int sector) {
    return i16s({0, 0}) + names({"-", lower, middle}) + i16s({sector});
  };
  const auto wall = [](int from, int to, int room) { return i16s({from, to, 1, 0, 0, room, -1}); };
  const auto seg = [](int from, int to, int angle, int line, int reversed = 0) {
    return i16s({from, to, angle, line, reversed, 0});
  };
  const auto sector = [](int floor, std::string_view ceiling) {
    return i16s({floor, 128}) + names({"FLOOR", ceiling}) + i16s({192, 0, 0});
  };
  return {{
      {std::move(map_name), ""},
      {"THINGS", i16s({32, 64, 0, 1, 7}) + i16s({192, 64, 0, 2035, 7})},
      {"LINEDEFS", wall(0, 1, 0) + wall(1, 2, 0) + wall(5, 0, 0) + wall(2, 3, 1) + wall(3, 4, 1) +
                       wall(4, 5, 1) + i16s({2, 5, 4, 0, 0, 2, 3})},
      {"SIDEDEFS",
       side("-", "WALL", 0) + side("-", "WALL", 1) + side("WALL", "-", 0) + side("-", "-", 1)},
      {"VERTEXES", i16s({0, 0, 0, 128, 128, 128, 256, 128, 256, 0, 128, 0})},
      {"SEGS", seg(0, 1, kNorth, 0) + seg(1, 2, kEast, 1) + seg(2, 5, kSouth, 6) +
                   seg(5, 0, kWest, 2) + seg(2, 3, kEast, 3) + seg(3, 4, kSouth, 4) +
                   seg(4, 5, kWest, 5) + seg(5, 2, kNorth, 6, 1)},
      {"SSECTORS", i16s({4, 0, 4, 4})},
      {"NODES", i16s({128, 128, 0, -128, 128, 0, 0, 128, 128, 0, 128, 256, kLeaf, kLeaf | 1})},
      {"SECTORS", sector(0, "CEILING") + sector(16, "F_SKY1")},
  }};
}

LoadedGame::LoadedGame(const std::vector<WadFile>& files)
    : resources(archive_of(files), [this](const std::string& text) { warnings.push_back(text); }) {}

}  // namespace vecdoom::test

#include "formats/picture/png.hpp"

#include <png.h>

#include "base/error.hpp"

namespace vecdoom::picture {
namespace {

static_assert(sizeof(Rgb) == 3, "libpng reads pixels and palettes as packed bytes");

std::string encode(Size size, const void* pixels, const Palette* palette) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = size.width;
  image.height = size.height;
  image.format = palette != nullptr ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB;
  image.colormap_entries = palette != nullptr ? palette->size() : 0;
  image.flags = PNG_IMAGE_FLAG_FAST;

  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(length, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels, 0, palette) == 0) {
    fail("cannot encode a PNG: {}", static_cast<const char*>(image.message));
  }
  return bytes.substr(0, length);
}

}  // namespace

std::string encode_png(const IndexedPicture& picture, const Palette& palette) {
  return encode(picture.size, picture.pixels.data(), &palette);
}

std::string encode_png(const RgbPicture& picture) {
  return encode(picture.size, picture.pixels.data(), nullptr);
}

}  // namespace vecdoom::picture

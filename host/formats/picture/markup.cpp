#include "formats/picture/markup.hpp"

#include <fmt/format.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <boost/archive/iterators/xml_escape.hpp>

#include "formats/picture/png.hpp"

namespace vecdoom::picture {

std::string escaped(const std::string& text) {
  using Escaping = boost::archive::iterators::xml_escape<const char*>;
  return {Escaping(text.c_str()), Escaping(text.c_str() + text.size())};
}

std::string hex_color(Rgb color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

std::string data_url(const RgbPicture& picture) {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  const std::string png = encode_png(picture);
  std::string digits(Base64(png.data()), Base64(png.data() + png.size()));
  return "data:image/png;base64," + digits.append(-digits.size() % 4, '=');
}

}  // namespace vecdoom::picture

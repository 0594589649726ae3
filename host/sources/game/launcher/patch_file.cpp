#include "sources/game/launcher/patch_file.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <cstring>

#include "base/files.hpp"

namespace vecdoom::game {

std::string read_patch(const std::filesystem::path& file) {
  constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF", kUtf16Mark = "\xFF\xFE";
  std::string text = read_file(file);
  if (text.starts_with(kUtf16Mark)) {
    std::u16string units(text.size() / 2, 0);
    std::memcpy(units.data(), text.data(), 2 * units.size());
    text = boost::locale::conv::utf_to_utf<char>(units);
  }
  if (text.starts_with(kUtf8Mark)) text.erase(0, kUtf8Mark.size());
  return text;
}

std::filesystem::path patch_for_engine(const std::filesystem::path& file,
                                       const std::filesystem::path& folder) {
  const std::string text = read_patch(file);
  if (text == read_file(file)) return absolute(file);
  write_file(folder / file.filename(), text, Durability::unsynced);
  return folder / file.filename();
}

}  // namespace vecdoom::game

#include "sources/game/launcher/loadout.hpp"

#include <zip.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "assets/wad/archive.hpp"
#include "assets/wad/iwad.hpp"
#include "base/error.hpp"
#include "base/files.hpp"

namespace vecdoom::game {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const fs::path& path) {
  return boost::to_lower_copy(path.extension().string());
}

bool is_patch(const fs::path& path) {
  return extension_of(path) == ".deh" || extension_of(path) == ".bex";
}

std::string signature_of(const fs::path& path) {
  std::string signature(4, '\0');
  open_for_reading(path).read(signature.data(), std::ssize(signature));
  return signature;
}

/// Some mods call themselves IWADs.
bool is_whole_game(const fs::path& path) {
  wad::Archive archive;
  archive.add_file(path);
  return signature_of(path) == "IWAD" &&
         std::ranges::all_of(std::array{"PLAYPAL", "COLORMAP", "TEXTURE1", "S_START", "STBAR"},
                             [&](const char* lump) { return archive.find(Name(lump)) != nullptr; });
}

void extract(zip_t* archive, zip_uint64_t index, const fs::path& to, const std::string& place) {
  constexpr zip_int64_t kLargestWad = INT32_MAX;
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(zip_fopen_index(archive, index, 0),
                                                                 zip_fclose);
  if (!member) fail("{}: {}; unpack it with unzip", place, zip_strerror(archive));
  OutputFile file(to);
  std::string piece(1 << 16, '\0');
  for (zip_int64_t total = 0, count = 1; count != 0; total += count) {
    count = zip_fread(member.get(), piece.data(), piece.size());
    if (count < 0) fail("{}: {}", place, zip_file_strerror(member.get()));
    if (total > kLargestWad) fail("{}: is larger than a WAD can be", place);
    file.write({piece.data(), static_cast<size_t>(count)});
  }
  file.commit();
}

/// The members that can be played, in the order of their names.
std::vector<fs::path> unpack(const fs::path& zip, const fs::path& folder) {
  int error = 0;
  const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(zip.c_str(), ZIP_RDONLY, &error),
                                                         zip_discard);
  if (!archive) fail("{}: is a zip archive that is damaged or cut short", zip.string());
  std::vector<fs::path> files;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
    const char* const stored = zip_get_name(archive.get(), index, 0);
    const fs::path name = fs::path(stored != nullptr ? stored : "").filename();
    const bool is_wanted =
        is_patch(name) || extension_of(name) == ".wad" || extension_of(name) == ".lmp";
    if (!is_wanted || name.string().starts_with("._")) continue;  // which macOS adds
    files.push_back(folder / std::to_string(index) / name);
    extract(archive.get(), index, files.back(), fmt::format("{}: {}", zip.string(), stored));
  }
  std::ranges::stable_sort(
      files, {}, [](const fs::path& file) { return boost::to_lower_copy(file.stem().string()); });
  return files;
}

}  // namespace

fs::path find_with_extension(const fs::path& name) {
  if (name.has_extension() || (exists(name) && !is_directory(name))) return wad::find_wad(name);
  return wad::find_wad(name.string() + ".wad");
}

void Loadout::add(const fs::path& name, bool may_be_iwad) {
  const fs::path path = find_with_extension(name);
  const std::string signature = signature_of(path);
  if (signature.starts_with("PK")) {
    zips.push_back(path);
    add_zip(path, may_be_iwad);
  } else if (is_patch(path)) {
    patches.push_back(path);
  } else if (extension_of(path) == ".lmp") {
    if (!demo.empty()) fail("{}: only one demo can be played", path.string());
    demo = absolute(path);
  } else if (is_whole_game(path) && may_be_iwad && iwad.empty()) {
    iwad = path;
  } else {
    pwads.push_back(path);
  }
}

// A mod often comes with demos of itself, which are not what its player is after.
void Loadout::add_zip(const fs::path& zip, bool may_be_iwad) {
  std::vector<fs::path> files =
      unpack(zip, unpacked_.emplace_back(std::make_shared<TemporaryFolder>())->path());
  if (files.empty()) fail("{}: holds no .wad, .deh or .lmp file", zip.string());
  const auto is_demo = [](const fs::path& file) { return extension_of(file) == ".lmp"; };
  if (!std::ranges::all_of(files, is_demo)) std::erase_if(files, is_demo);
  for (const fs::path& file : files) {
    if (signature_of(file).starts_with("PK")) fail("{}: holds another zip archive", zip.string());
    add(file, may_be_iwad);
  }
}

}  // namespace vecdoom::game

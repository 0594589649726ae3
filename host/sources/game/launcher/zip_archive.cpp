#include "sources/game/launcher/zip_archive.hpp"

#include <zip.h>

#include "base/error.hpp"
#include "base/files.hpp"

namespace vecdoom::game {

namespace fs = std::filesystem;

ZipArchive::ZipArchive(fs::path path)
    : path_(std::move(path)), archive_(zip_open(path_.c_str(), ZIP_RDONLY, nullptr), zip_discard) {
  if (!archive_) fail("{}: is a zip archive that is damaged or cut short", path_.string());
}

std::vector<ZipArchive::Member> ZipArchive::members() const {
  std::vector<Member> found;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
    zip_stat_t status;
    if (zip_stat_index(archive_.get(), index, 0, &status) != 0) {
      fail("{}: {}", path_.string(), zip_strerror(archive_.get()));
    }
    found.push_back({status.index, fs::path(status.name).filename(), status.size});
  }
  return found;
}

std::vector<fs::path> ZipArchive::unpack(std::span<const Member> members,
                                         const fs::path& folder) const {
  constexpr std::string_view kAdvice = "unpack it yourself, and name the files to play";
  if (members.size() > kMostMembers) {
    fail("{}: holds over {} files to load; {}", path_.string(), kMostMembers, kAdvice);
  }
  uint64_t room = kMostBytes;
  for (const Member& member : members) {
    if (member.size > room) {
      fail("{}: would unpack to over {} GiB; {}", path_.string(), kMostBytes >> 30, kAdvice);
    }
    room -= member.size;
  }

  std::vector<fs::path> files;
  for (const Member& member : members) {
    extract(member, files.emplace_back(folder / std::to_string(member.index) / member.name));
  }
  return files;
}

void ZipArchive::extract(const Member& member, const fs::path& to) const {
  const std::string place = fmt::format("{}: {}", path_.string(), member.name.string());
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> packed(
      zip_fopen_index(archive_.get(), member.index, 0), zip_fclose);
  if (!packed) fail("{}: {}; unpack it with unzip", place, zip_strerror(archive_.get()));
  OutputFile file(to, Durability::unsynced);
  std::string piece(1 << 16, '\0');
  uint64_t total = 0;
  while (const zip_int64_t count = zip_fread(packed.get(), piece.data(), piece.size())) {
    if (count < 0) fail("{}: {}", place, zip_file_strerror(packed.get()));
    total += count;
    if (total > member.size) fail("{}: is larger than the archive says", place);
    file.write({piece.data(), static_cast<size_t>(count)});
  }
  file.commit();
}

}  // namespace vecdoom::game

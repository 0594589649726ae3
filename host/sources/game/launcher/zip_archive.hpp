#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

struct zip;

namespace vecdoom::game {

class ZipArchive {
 public:
  // Of what is unpacked. The largest mods for these engines are a few hundred megabytes.
  static constexpr uint64_t kMostBytes = uint64_t{1} << 30;
  static constexpr size_t kMostMembers = 1000;

  struct Member {
    uint64_t index = 0;
    std::filesystem::path name;  // without its folders
    uint64_t size = 0;           // unpacked, as the archive states it
  };

  /// Throws an Error if the file is damaged.
  explicit ZipArchive(std::filesystem::path path);

  std::vector<Member> members() const;

  /// Writes each member under its name, in a folder of its own below `folder`, and returns the
  /// paths. Throws an Error, before it writes anything, if they are past the limits.
  std::vector<std::filesystem::path> unpack(std::span<const Member> members,
                                            const std::filesystem::path& folder) const;

 private:
  void extract(const Member& member, const std::filesystem::path& to) const;

  std::filesystem::path path_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace vecdoom::game

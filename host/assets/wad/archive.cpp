#include "assets/wad/archive.hpp"

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>

#include "assets/wad/patch.hpp"
#include "base/error.hpp"
#include "base/files.hpp"

namespace vecdoom::wad {
namespace {

constexpr size_t kHeaderSize = 12;
constexpr size_t kEntrySize = 16;
constexpr size_t kFlatBytes = 4096;

void check_signature(std::string_view file, Bytes bytes) {
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (text.starts_with("PK"))
    fail("{}: is a zip archive; unpack it and name the .wad inside", file);
  if (!text.starts_with("IWAD") && !text.starts_with("PWAD")) {
    fail("{}: is not a WAD: it starts with neither IWAD nor PWAD", file);
  }
  if (bytes.size() < kHeaderSize) fail("{}: is truncated: it ends within its header", file);
}

std::vector<Lump> read_directory(std::string_view file, Bytes bytes) {
  check_signature(file, bytes);
  const Lump whole{Name("HEADER"), bytes, file};
  LumpReader header(whole, 4);
  const size_t count = header.u32();
  const size_t start = header.u32();
  if (start + count * kEntrySize > bytes.size()) {
    fail("{}: is truncated: its directory ends at byte {}, but the file has {}", file,
         start + count * kEntrySize, bytes.size());
  }

  std::vector<Lump> lumps(count);
  LumpReader directory(whole, start);
  for (Lump& lump : lumps) {
    const size_t offset = directory.u32();
    const size_t size = directory.u32();
    lump = {directory.name(), {}, file};
    if (size == 0) continue;  // markers carry any offset
    if (offset + size > bytes.size()) lump.refuse("is truncated: it lies past the end of the file");
    lump.bytes = bytes.subspan(offset, size);
  }
  return lumps;
}

/// Follows one kind of marker through a directory. Tools double the letter at either end or not.
class MarkerRange {
 public:
  explicit MarkerRange(char letter)
      : starts_{Name(letter + std::string("_START")), Name(std::string(2, letter) + "_START")},
        ends_{Name(letter + std::string("_END")), Name(std::string(2, letter) + "_END")} {}

  bool holds(const Lump& lump) {
    if (lump.name == starts_[0] || lump.name == starts_[1]) {
      open_ = true;
      return false;
    }
    if (lump.name == ends_[0] || lump.name == ends_[1]) open_ = false;
    return open_ && !lump.bytes.empty();
  }

 private:
  std::array<Name, 2> starts_;
  std::array<Name, 2> ends_;
  bool open_ = false;
};

}  // namespace

void Archive::add_file(const std::filesystem::path& path) {
  namespace ipc = boost::interprocess;
  if (open_for_reading(path).peek() == EOF) fail("{}: is not a WAD: it is empty", path.string());
  std::shared_ptr<ipc::mapped_region> region;
  try {
    region = std::make_shared<ipc::mapped_region>(ipc::file_mapping(path.c_str(), ipc::read_only),
                                                  ipc::read_only);
  } catch (const ipc::interprocess_exception& error) {
    fail("{}: cannot be mapped into memory: {}", path.string(), error.what());
  }
  const Bytes bytes(static_cast<const uint8_t*>(region->get_address()), region->get_size());
  add(path.string(), bytes, std::move(region));
}

void Archive::add_bytes(std::string file_name, std::string bytes) {
  auto kept = std::make_shared<const std::string>(std::move(bytes));
  const Bytes view(reinterpret_cast<const uint8_t*>(kept->data()), kept->size());
  add(std::move(file_name), view, std::move(kept));
}

void Archive::add(std::string file_name, Bytes bytes, std::shared_ptr<const void> owner) {
  const auto name = std::make_shared<const std::string>(std::move(file_name));
  MarkerRange flat_range('F');
  MarkerRange sprite_range('S');
  MarkerRange colormap_range('C');
  for (const Lump& lump : read_directory(*name, bytes)) {
    if (sprite_range.holds(lump)) sprites_.push_back(lump);
    if (colormap_range.holds(lump)) colormaps_.push_back(lump);
    const bool is_among_flats = flat_range.holds(lump);
    if (is_among_flats) flats_.push_back(lump);
    // Whatever lies among the flats is found by name too, but a flat must not hide a patch.
    const bool is_flat =
        is_among_flats && (lump.bytes.size() % kFlatBytes == 0 || !Patch::parse(lump.bytes));
    const auto known = last_by_name_.try_emplace(lump.name, lumps_.size()).first;
    if (!is_flat) known->second = lumps_.size();
    lumps_.push_back(lump);
  }
  storage_.push_back(name);
  storage_.push_back(std::move(owner));
}

const Lump* Archive::find(Name name) const {
  const auto found = last_by_name_.find(name);
  return found == last_by_name_.end() ? nullptr : &lumps_[found->second];
}

const Lump& Archive::require(Name name) const {
  const Lump* lump = find(name);
  if (lump == nullptr) {
    fail("{}: has no {} lump, so it is not a whole game; load a PWAD with --file, over an IWAD",
         lumps_.empty() ? "the IWAD" : lumps_.front().file, name.printable());
  }
  return *lump;
}

}  // namespace vecdoom::wad

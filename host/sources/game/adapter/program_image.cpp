// Finds the parts of the engine's executable, from the program headers that the loader keeps.

#include <link.h>

#include <algorithm>
#include <span>

#include "sources/game/adapter/interposing.hpp"

namespace vecdoom::game {
namespace {

/// Each note is a header, a name and a description, the last two padded to `alignment`.
AddressRange find_build_id(AddressRange notes, size_t alignment) {
  const auto aligned = [&](Address at) { return (at + alignment - 1) / alignment * alignment; };
  for (Address at = notes.begin; at + sizeof(ElfW(Nhdr)) <= notes.end;) {
    const auto& note = *reinterpret_cast<const ElfW(Nhdr)*>(at);  // NOLINT(performance-no-int-*)
    const Address description = aligned(at + sizeof note + note.n_namesz);
    if (note.n_type == NT_GNU_BUILD_ID) return {description, description + note.n_descsz};
    at = aligned(description + note.n_descsz);
  }
  return {};
}

int describe_first_object(dl_phdr_info* object, size_t /*size*/, void* result) {
  ProgramImage& image = *static_cast<ProgramImage*>(result);
  image.base = object->dlpi_addr;
  image.whole.begin = UINTPTR_MAX;
  for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
    const Address begin = image.base + segment.p_vaddr;
    const AddressRange range{begin, begin + segment.p_memsz};
    if (segment.p_type == PT_NOTE && image.build_id.size() == 0) {
      image.build_id = find_build_id(range, std::max<size_t>(segment.p_align, 4));
    }
    if (segment.p_type != PT_LOAD) continue;
    image.whole = {std::min(image.whole.begin, begin), std::max(image.whole.end, range.end)};
    if ((segment.p_flags & PF_X) != 0) image.code = range;
    // Some linkers give the relocated constants a writable segment too. It is the smaller one.
    if ((segment.p_flags & PF_W) != 0 && range.size() > image.variables.size()) {
      image.variables = range;
    }
  }
  return 1;
}

}  // namespace

ProgramImage find_program_image() {
  ProgramImage image;
  dl_iterate_phdr(describe_first_object, &image);
  return image;
}

}  // namespace vecdoom::game

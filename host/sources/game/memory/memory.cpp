#include "sources/game/memory/memory.hpp"

#include <sys/shm.h>
#include <sys/uio.h>

#include <algorithm>
#include <cerrno>

namespace vecdoom::game {
namespace {

iovec remote(Address address, size_t size) {
  return {reinterpret_cast<void*>(address), size};  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Memory::Memory(int process, std::initializer_list<SharedPages> shared) : process_(process) {
  for (const SharedPages& pages : shared) {
    const void* const bytes = shmat(pages.segment, nullptr, SHM_RDONLY);
    if (reinterpret_cast<intptr_t>(bytes) == -1) continue;
    attached_.push_back({pages, {static_cast<const char*>(bytes), shmdt}});
  }
}

size_t Memory::read_some(Address address, void* into, size_t size) const {
  for (const auto& [pages, bytes] : attached_) {
    const Address offset = address - pages.begin;
    if (offset >= pages.size || size > pages.size - offset) continue;
    std::memcpy(into, bytes.get() + offset, size);
    return size;
  }
  const iovec here{into, size};
  const iovec there = remote(address, size);
  const ssize_t count = process_vm_readv(process_, &here, 1, &there, 1, 0);
  if (count < 0 && (errno == EPERM || errno == ENOSYS)) {
    fail(
        "this system does not let vecdoom read the memory of the engine that it started ({}); "
        "kernel.yama.ptrace_scope must be 0 or 1",
        std::strerror(errno));
  }
  return count < 0 ? 0 : count;
}

Record Memory::read(Address address, size_t size) const {
  Record record;
  read(address, size, record);
  return record;
}

void Memory::read(Address address, size_t size, Record& into) const {
  into.bytes_.resize(size);
  if (read_some(address, into.bytes_.data(), size) != size) {
    throw UnknownEngine("one of its pointers leads nowhere");
  }
}

Record Memory::probe(Address address, size_t size) const {
  Record record(size);
  read_some(address, record.bytes_.data(), size);
  return record;
}

std::string Memory::text(Address address) const {
  constexpr size_t kLongest = 255;
  const Record record = probe(address, kLongest);
  return std::string(record.bytes().substr(0, record.bytes().find('\0')));
}

void Memory::gather(std::span<const Address> addresses, size_t size, Gathered& into) const {
  std::string& bytes = into.record.bytes_;
  into.starts.clear();
  // The kernel's cost is mostly for each page that it pins, so neighbours are read as one. No page
  // fits between them, to be unreadable.
  constexpr Address kWidestStep = 2048;
  for (size_t first = 0, end = 1, used = 0; first < addresses.size(); first = end++) {
    while (end < addresses.size() && addresses[end] - addresses[end - 1] < kWidestStep) ++end;
    const size_t length = addresses[end - 1] - addresses[first] + size;
    bytes.resize(std::max(bytes.size(), used + length));
    const size_t readable = read_some(addresses[first], &bytes[used], length);
    std::fill_n(&bytes[used + readable], length - readable, '\0');
    for (size_t i = first; i < end; ++i)
      into.starts.push_back(used + addresses[i] - addresses[first]);
    used += length;
  }
}

void Memory::write_bytes(Address address, void* bytes, size_t size) const {
  const iovec here{bytes, size};
  const iovec there = remote(address, size);
  process_vm_writev(process_, &here, 1, &there, 1, 0);
}

}  // namespace vecdoom::game

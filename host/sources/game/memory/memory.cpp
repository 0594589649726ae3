#include "sources/game/memory/memory.hpp"

#include <sys/uio.h>

#include <cerrno>

namespace vecdoom::game {
namespace {

iovec remote(Address address, size_t size) {
  return {reinterpret_cast<void*>(address), size};  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

size_t Memory::read_some(Address address, void* into, size_t size) const {
  if (size == 0) return 0;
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

void Memory::read_all(Address address, void* into, size_t size) const {
  if (read_some(address, into, size) != size) {
    throw UnknownEngine("one of its pointers leads nowhere");
  }
}

Record Memory::read(Address address, size_t size) const {
  Record record(size);
  read_all(address, record.bytes_.data(), size);
  return record;
}

Record Memory::probe(Address address, size_t size) const {
  Record record(size);
  record.bytes_.resize(read_some(address, record.bytes_.data(), size));
  return record;
}

std::string Memory::text(Address address) const {
  constexpr size_t kLongest = 255;
  const Record record = probe(address, kLongest);
  return std::string(record.bytes().substr(0, record.bytes().find('\0')));
}

Name Memory::name(const NameTable& table, size_t number) const {
  const Address entry = at<Address>(table.begin) + number * table.stride;
  return Name(probe(table.holds_pointers ? at<Address>(entry) : entry, Name::kMaxLength).bytes());
}

void Memory::write_bytes(Address address, void* bytes, size_t size) const {
  const iovec here{bytes, size};
  const iovec there = remote(address, size);
  process_vm_writev(process_, &here, 1, &there, 1, 0);
}

}  // namespace vecdoom::game

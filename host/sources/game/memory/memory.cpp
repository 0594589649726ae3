#include "sources/game/memory/memory.hpp"

#include <sys/uio.h>

#include <algorithm>
#include <cerrno>
#include <climits>

namespace vecdoom::game {
namespace {

iovec remote(Address address, size_t size) {
  return {reinterpret_cast<void*>(address), size};  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

size_t Memory::read_some(Address address, void* into, size_t size) const {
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
  Record record(size);
  if (read_some(address, record.bytes_.data(), size) != size) {
    throw UnknownEngine("one of its pointers leads nowhere");
  }
  return record;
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

Record Memory::gather(std::span<const Address> addresses, size_t size) const {
  Record record(addresses.size() * size);
  std::vector<iovec> pieces;
  for (const Address address : addresses) pieces.push_back(remote(address, size));
  for (size_t done = 0; done < pieces.size();) {
    const size_t asked = std::min<size_t>(pieces.size() - done, IOV_MAX);
    const iovec here{&record.bytes_[done * size], asked * size};
    const ssize_t count = process_vm_readv(process_, &here, 1, &pieces[done], asked, 0);
    // The kernel stops at the first piece that it cannot read.
    done += std::min(asked, std::max<ssize_t>(count, 0) / size + 1);
  }
  return record;
}

void Memory::write_bytes(Address address, void* bytes, size_t size) const {
  const iovec here{bytes, size};
  const iovec there = remote(address, size);
  process_vm_writev(process_, &here, 1, &there, 1, 0);
}

}  // namespace vecdoom::game

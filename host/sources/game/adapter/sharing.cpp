#include <sys/shm.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "sources/game/adapter/interposing.hpp"

namespace vecdoom::game {

// A System V segment, because a file would count against `ulimit -f`.
void* allocate_shared(size_t size, SharedPages& pages) {
  const auto page = static_cast<size_t>(getpagesize());
  size = (size + page - 1) / page * page;
  void* const block = std::aligned_alloc(page, size);
  if (block == nullptr) return nullptr;
  const int segment = shmget(IPC_PRIVATE, size, S_IRUSR | S_IWUSR);
  if (shmat(segment, block, SHM_REMAP) == block) {
    pages = {segment, reinterpret_cast<Address>(block), size};
  }
  shmctl(segment, IPC_RMID, nullptr);  // It lasts, and can be attached, until its last user ends.
  return block;
}

}  // namespace vecdoom::game

#include "sources/game/memory/memory.hpp"

#include <doctest/doctest.h>
#include <sys/shm.h>
#include <unistd.h>

#include <algorithm>

namespace vecdoom::game {
namespace {

TEST_CASE("only what lies wholly in the shared pages is read from their segment") {
  const int segment = shmget(IPC_PRIVATE, 4, 0600);
  REQUIRE(segment != -1);
  auto* const pages = static_cast<char*>(shmat(segment, nullptr, 0));
  shmctl(segment, IPC_RMID, nullptr);
  std::ranges::copy(std::string_view("CDEF"), pages);
  const std::string own = "abcdefgh";
  const auto start = reinterpret_cast<Address>(own.data());

  const Memory memory(getpid(), {{-1, start, 2}, {segment, start + 2, 4}});
  shmdt(pages);
  CHECK(memory.read(start + 2, 4).bytes() == "CDEF");
  CHECK(memory.read(start + 1, 4).bytes() == "bcde");
  CHECK(memory.read(start + 3, 4).bytes() == "defg");
  CHECK(memory.read(start, 2).bytes() == "ab");
  CHECK(Memory(getpid(), {{-1, start + 2, 4}}).read(start + 2, 4).bytes() == "cdef");
}

}  // namespace
}  // namespace vecdoom::game

// The engine saves a game by writing temp.dsg, removing the old game and renaming the new one. It
// heeds no error on the way. Here the old game goes only when the new one is safe on the disk.

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <optional>
#include <string_view>
#include <utility>

#include "sources/game/adapter/interposing.hpp"

namespace {

FILE* draft = nullptr;
std::optional<int> draft_error;  // from its opening to its renaming; 0 while all is well

void note_failure() {
  if (draft_error == 0) draft_error = errno != 0 ? errno : EIO;
}

}  // namespace

using namespace vecdoom::game;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
extern "C" {

FILE* fopen(const char* path, const char* mode) {
  static auto* const real = original(fopen, "fopen");
  if (mode[0] != 'w' || !std::string_view(path).ends_with("temp.dsg")) return real(path, mode);
  draft_error = 0;
  draft = real(path, mode);
  if (draft == nullptr) {
    note_failure();
    draft = real("/dev/null", mode);  // or the engine would end the game
  }
  return draft;
}

int fclose(FILE* stream) {
  static auto* const real = original(fclose, "fclose");
  if (stream != draft) return real(stream);
  draft = nullptr;
  if (fflush(stream) != 0 || ferror(stream) != 0 || fsync(fileno(stream)) != 0) note_failure();
  if (real(stream) != 0) note_failure();
  return 0;
}

int remove(const char* path) noexcept {
  static auto* const real = original(remove, "remove");
  return draft_error ? 0 : real(path);
}

int rename(const char* from, const char* to) noexcept {
  static auto* const real = original(rename, "rename");
  if (!draft_error) return real(from, to);
  if (draft_error == 0 && real(from, to) != 0) note_failure();
  halt.save_result = std::exchange(draft_error, std::nullopt).value_or(0);
  if (halt.save_result != 0) unlink(from);
  return 0;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

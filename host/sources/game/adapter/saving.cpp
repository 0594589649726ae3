// No engine saves a game safely. Chocolate Doom writes temp.dsg, removes the old game and renames
// the new one, and heeds no error on the way. dsda-doom writes over the old game, and removes it if
// that fails. Here both write temp.dsg, and the old game goes only when the new one is on the disk.

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sources/game/adapter/interposing.hpp"

using namespace vecdoom::game;

namespace {

constexpr std::string_view kDraftName = "temp.dsg";

FILE* draft = nullptr;
std::string draft_path;
std::string game_path;           // which the engine asked to write; empty if it asked for the draft
std::optional<int> draft_error;  // from its opening to its renaming; 0 while all is well

void note_failure() {
  if (draft_error == 0) draft_error = errno != 0 ? errno : EIO;
}

int really_rename(const char* from, const char* to) {
  static auto* const real = original(rename, "rename");
  return real(from, to);
}

void replace_game(const char* path) {
  if (draft_error == 0 && really_rename(draft_path.c_str(), path) != 0) note_failure();
  halt.save_result = std::exchange(draft_error, std::nullopt).value_or(0);
  if (halt.save_result != 0) unlink(draft_path.c_str());
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
extern "C" {

FILE* fopen(const char* path, const char* mode) {
  static auto* const real = original(fopen, "fopen");
  const std::string_view name = path;
  if (mode[0] != 'w' || !name.ends_with(".dsg")) return real(path, mode);
  draft_path = std::string(name.substr(0, name.rfind('/') + 1)).append(kDraftName);
  game_path = name == draft_path ? "" : name;
  draft_error = 0;
  draft = real(draft_path.c_str(), mode);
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
  if (!game_path.empty()) replace_game(game_path.c_str());
  return 0;
}

int remove(const char* path) noexcept {
  static auto* const real = original(remove, "remove");
  const bool is_saving = draft_error || halt.save_result != Halt::kNoSave;
  return is_saving ? 0 : real(path);
}

int rename(const char* from, const char* to) noexcept {
  if (!draft_error) return really_rename(from, to);
  replace_game(to);
  return 0;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

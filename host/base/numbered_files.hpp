#pragma once

#include <filesystem>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

namespace vecdoom {

/// The frames of one run, as FOLDER/000000.EXT and so on. In a folder with no such files, each
/// appears as it is written. Otherwise they gather in FOLDER/part until commit(), so a run that is
/// cut short replaces nothing, and two runs' frames are never mixed.
class NumberedFiles {
 public:
  /// `extension` is all that follows the number, such as ".png". Nothing is made before write().
  NumberedFiles(std::filesystem::path folder, std::string extension);

  /// Without commit(), the run counts as cut short: its frames stay, and a warning says where.
  ~NumberedFiles();
  NumberedFiles(const NumberedFiles&) = delete;
  NumberedFiles& operator=(const NumberedFiles&) = delete;

  /// Several threads may call it at once.
  void write(size_t number, std::string_view bytes);

  /// Ends a finished run. Its frames replace earlier ones of the same numbers. The rest of a longer
  /// run move to FOLDER/earlier, with a warning.
  void commit();

 private:
  void replace_earlier_frames();
  void set_surplus_aside();

  std::filesystem::path folder_;
  std::string extension_;
  std::set<size_t> earlier_;  // the numbers that the folder held at the start

  std::mutex mutex_;
  std::set<size_t> written_;
  std::filesystem::path drafts_;  // empty while no frame is waiting for commit()
};

}  // namespace vecdoom

#include "cli/recordings.hpp"

#include "outputs/beam/outputs.hpp"

namespace vecdoom::cli {

void RecordingOptions::add_to(CLI::App& command) {
  command.add_option("--video", video, "Write a clip: .mp4, .webm or .gif")->type_name("FILE");
  command.add_option("--wav", wav, "Write the sound that draws it on an oscilloscope")
      ->type_name("FILE");
  command.add_option("--ilda", ilda, "Write frames for laser software")->type_name("FILE");
  command.add_option("--plot", plot, "Write an SVG a frame for a pen plotter")->type_name("DIR");
}

std::vector<std::filesystem::path> RecordingOptions::paths() const {
  std::vector<std::filesystem::path> given = {video, wav, ilda, plot};
  std::erase(given, std::filesystem::path());
  return given;
}

std::vector<std::unique_ptr<Recording>> RecordingOptions::open(const OutputOptions& output,
                                                               SoundBus* sound) const {
  std::vector<std::unique_ptr<Recording>> opened;
  if (!video.empty()) opened.push_back(open_clip(video, output, sound));
  if (!wav.empty()) opened.push_back(beam::record_wav(wav, output.beam));
  if (!ilda.empty()) opened.push_back(beam::record_ilda(ilda, output.beam));
  if (!plot.empty()) opened.push_back(beam::record_plots(plot, output.beam));
  return opened;
}

}  // namespace vecdoom::cli

#pragma once

#include "sources/game/launcher/options.hpp"
#include "sources/game/memory/memory.hpp"

namespace vecdoom::game {

/// Learns the layout of `options.engine` by running it on the probe map. Throws UnknownEngine with
/// the name of any field that is missing, or that fits more than one place.
Layout calibrate(const Options& options);

/// Tells one build of an engine from all others: the build ID that its linker gave it, or else a
/// checksum of its code.
std::string build_id(const Memory& memory);

/// The layout that an earlier calibration of this build left in `folder`, if it is whole.
std::optional<Layout> load_layout(const std::filesystem::path& folder, const std::string& build);

/// Does nothing if the folder cannot be written, since calibrating again takes little time.
void store_layout(const std::filesystem::path& folder, const std::string& build,
                  const Layout& layout);

}  // namespace vecdoom::game

#pragma once

#include "base/files.hpp"
#include "sim/board.hpp"

namespace vecdoom::sim {

/// Both included.
struct ScanlineRange {
  int first = 0;
  int last = 0;
};

/// Sends `list` to a fresh board, whose options must name a format, and writes every signal to
/// `file`: from the packet's first bit to the end of its picture, or only for as long as
/// `scanlines` are being drawn and shown. The caller commits the file.
void write_waveforms(const BoardOptions& options, const VectorList& list,
                     std::optional<ScanlineRange> scanlines, OutputFile& file);

}  // namespace vecdoom::sim

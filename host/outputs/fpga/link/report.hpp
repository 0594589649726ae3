#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "outputs/fpga/device.hpp"

namespace vecdoom::fpga {

/// The tag of the test picture. Hosts give their lists any other.
inline constexpr uint16_t kNoList = 0;

/// What a device sends at the start of every video frame; see docs/link.md.
struct Report {
  int version = 0;      // of the link; nothing else is filled in unless a core speaks it
  DeviceLimits limits;  // all but link_bytes, which depends on the baud rate
  int frame_microseconds = 0;
  int rejected_packets = 0;
  uint16_t showing_tag = kNoList;  // the list of the frame that starts now
  uint16_t scanned_tag = kNoList;  // the list of the frame before, which `status` is about
  ScanStatus status;
  std::vector<uint32_t> bank;  // after a read-back request: the bins, then the vectors
};

/// Finds the intact reports in a stream of bytes, whatever lies between them.
class ReportDecoder {
 public:
  void append(std::span<const uint8_t> bytes);

  /// The next report, or nothing until more bytes have been appended.
  std::optional<Report> next();

  /// Stops waiting for the rest of a bank, and returns the report that announced it, if any.
  std::optional<Report> abandon_bank();

  /// Forgets the bytes appended so far.
  void clear();

 private:
  std::optional<Report> next_status();
  std::span<const uint8_t> unread() const { return std::span(bytes_).subspan(position_); }

  std::vector<uint8_t> bytes_;
  size_t position_ = 0;
  std::optional<Report> awaiting_bank_;
};

}  // namespace vecdoom::fpga

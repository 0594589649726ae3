#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frame/vector_list.hpp"

namespace vecdoom::fpga {

/// The count field's range. A device keeps only DeviceLimits::max_vectors of them.
inline constexpr size_t kMostVectorsInAPacket = 32'767;

/// The size of a list's packet, without a palette.
size_t packet_bytes(std::span<const Vector> vectors, int link_version);

/// The same for any list, on the link that could carry it: version 1 for whole pixels in the
/// palette's colours, and otherwise version 2.
size_t link_bytes(const VectorList& list);

/// The most that packet_bytes() can be for so many vectors.
size_t most_packet_bytes(size_t vectors, int link_version);

/// Makes the packets that a host sends; see docs/link.md. Each result lasts until the next call,
/// and nothing is allocated once the buffer has grown.
class LinkEncoder {
 public:
  explicit LinkEncoder(int link_version = 1) : version_(link_version) {}

  /// The device acknowledges the list by `tag`. Without a palette it keeps the one that it has,
  /// and version 2 has none. The list must be in the core's units.
  std::span<const uint8_t> encode(const VectorList& list, uint16_t tag = 0,
                                  bool with_palette = false);

  std::span<const uint8_t> encode_read_back_request();

 private:
  int version_;
  std::vector<uint8_t> buffer_;
};

}  // namespace vecdoom::fpga

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frame/vector_list.hpp"

namespace vecdoom::fpga {

inline constexpr int kLinkVersion = 1;

/// The count field's range. A device keeps only DeviceLimits::max_vectors of them.
inline constexpr size_t kMostVectorsInAPacket = 32'767;

/// The size of a list's packet, without a palette, when its vectors take `vector_bits`.
size_t packet_bytes(size_t vector_bits);

/// Makes the packets that a host sends; see docs/link.md. Each result lasts until the next call,
/// and nothing is allocated once the buffer has grown.
class LinkEncoder {
 public:
  /// The device acknowledges the list by `tag`. Without a palette it keeps the one that it has.
  std::span<const uint8_t> encode(const VectorList& list, uint16_t tag = 0,
                                  bool with_palette = false);

  std::span<const uint8_t> encode_read_back_request();

 private:
  std::vector<uint8_t> buffer_;
};

}  // namespace vecdoom::fpga

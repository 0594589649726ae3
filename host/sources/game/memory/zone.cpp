#include "sources/game/memory/zone.hpp"

#include "sources/game/memory/layout.hpp"

namespace vecdoom::game {
namespace {

Block block_from(const Record& header, Address data) {
  using namespace layout::block;
  const auto size = header.at<uint32_t>(kSize);
  if (header.at(kMagic) != kInUse || size < kHeader) return {};
  return {data, size - kHeader, header.at(kTag)};
}

/// Blocks lie end to end in the ring's order, so the walk ends even in memory that is no heap.
void collect_blocks(const Memory& memory, Address zone, int32_t tag, std::vector<Block>& blocks) {
  using namespace layout::block;
  const Record zone_header = memory.probe(zone, layout::zone::kHeader);
  const Address end = zone + zone_header.at<uint32_t>(layout::zone::kSize);
  for (auto at = zone_header.at<Address>(layout::zone::kRing + kNext); at > zone && at < end;) {
    const Record header = memory.probe(at, kHeader);
    const Block block = block_from(header, at + kHeader);
    if (block.tag == tag && block.data + block.size <= end) blocks.push_back(block);
    const auto next = header.at<Address>(kNext);
    if (next <= at) break;
    at = next;
  }
}

}  // namespace

bool Block::could_hold(size_t wanted) const {
  return size >= wanted && size <= wanted + layout::block::kMostPadding;
}

Block block_at(const Memory& memory, Address data) {
  using layout::block::kHeader;
  return block_from(memory.probe(data - kHeader, kHeader), data);
}

std::vector<Block> blocks_tagged(const Memory& memory, const Halt& halt, int32_t tag) {
  std::vector<Block> blocks;
  for (const Address zone : halt.zones) {
    if (zone != 0) collect_blocks(memory, zone, tag, blocks);
  }
  return blocks;
}

Address allocation_mark(const Memory& memory, const Halt& halt) {
  Address mark = 0;
  for (const Address zone : halt.zones) {
    if (zone == 0) break;
    mark += memory.probe(zone, layout::zone::kHeader).at<Address>(layout::zone::kRover);
  }
  return mark;
}

}  // namespace vecdoom::game

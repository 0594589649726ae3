#include "support/node_formats.hpp"

#include <zlib.h>

#include <utility>

namespace vecdoom::test {
namespace {

/// Rewrites each record of a lump of 16-bit fields.
template <size_t Fields, typename Rewriter>
std::string rewritten(const std::string& lump, Rewriter rewrite) {
  std::string result;
  std::array<uint16_t, Fields> record{};
  for (size_t at = 0; at < lump.size(); at += sizeof record) {
    std::memcpy(record.data(), &lump[at], sizeof record);
    result += rewrite(record);
  }
  return result;
}

std::string widened_nodes(const std::string& lump) {
  return rewritten<14>(lump, [](const auto& node) {
    const auto child = [](int64_t bits) { return (bits & 0x7fff) | (bits & 0x8000) << 16; };
    return std::string(reinterpret_cast<const char*>(node.data()), 24) +
           i32s({child(node[12]), child(node[13])});
  });
}

}  // namespace

std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string result(size, '\0');
  compress(reinterpret_cast<Bytef*>(result.data()), &size,
           reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return result.substr(0, size);
}

WadFile with_nodes_as(NodeFormat format, WadFile file) {
  if (format == NodeFormat::doom) return file;
  const std::string segs = std::exchange(file["SEGS"], {});
  const std::string subsectors = std::exchange(file["SSECTORS"], {});
  const std::string nodes = file["NODES"];
  if (format == NodeFormat::deep) {
    file["SEGS"] = rewritten<6>(segs, [](const auto& seg) {
      return i32s({seg[0], seg[1]}) + i16s({seg[2], seg[3], seg[4], seg[5]});
    });
    file["SSECTORS"] = rewritten<2>(
        subsectors, [](const auto& leaf) { return i16s({leaf[0]}) + i32s({leaf[1]}); });
    file["NODES"] = "xNd4" + i32s({0}) + widened_nodes(nodes);
    return file;
  }
  std::string body = i32s({std::ssize(file["VERTEXES"]) / 4, 0, std::ssize(subsectors) / 4});
  body += rewritten<2>(subsectors, [](const auto& leaf) { return i32s({leaf[0]}); });
  body += i32s({std::ssize(segs) / 12}) + rewritten<6>(segs, [](const auto& seg) {
            return i32s({seg[0], seg[1]}) + i16s({seg[3]}) + u8s({seg[4]});
          });
  body += i32s({std::ssize(nodes) / 28}) + widened_nodes(nodes);
  file["NODES"] = format == NodeFormat::extended ? "XNOD" + body : "ZNOD" + deflated(body);
  return file;
}

}  // namespace vecdoom::test

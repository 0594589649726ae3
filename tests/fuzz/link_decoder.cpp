// What the host makes of any bytes from a device.

#include <zlib.h>

#include "outputs/fpga/link/bank.hpp"

namespace {

using namespace vecdoom::fpga;

void decode_all(ReportDecoder& decoder) {
  while (const std::optional<Report> report = decoder.next()) {
    if (!report->bank.empty()) decode_bank(*report);
  }
}

void append_with_crc(ReportDecoder& decoder, std::vector<uint8_t> bytes) {
  const auto crc = crc32_z(0, bytes.data(), bytes.size());
  for (int shift = 0; shift < 32; shift += 8) bytes.push_back(crc >> shift);
  decoder.append(bytes);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ReportDecoder decoder;
  for (size_t start = 0; start < size; start += 7) {
    decoder.append({data + start, std::min<size_t>(7, size - start)});
    decode_all(decoder);
  }

  // No fuzzer guesses a CRC, so the input is also sealed as a report and the bank that follows it.
  constexpr size_t kFieldBytes = kReportBytes - 8;
  if (size < kFieldBytes) return 0;
  std::vector<uint8_t> report{'V', 'D', 1, kReportBytes};
  report.insert(report.end(), data, data + kFieldBytes);
  const auto field = [&](size_t offset) {
    return size_t{report[offset]} << 8 | report[offset + 1];
  };
  std::vector<uint8_t> bank(data + kFieldBytes, data + size);
  constexpr size_t kMostBankBytes = 4096;  // larger ones reach nothing new, and are slow
  bank.resize(std::min(4 * (field(6) + 2 * field(26)), kMostBankBytes));

  decoder.clear();
  append_with_crc(decoder, report);
  append_with_crc(decoder, bank);
  decode_all(decoder);
  return 0;
}

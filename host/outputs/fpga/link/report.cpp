#include "outputs/fpga/link/report.hpp"

#include <zlib.h>

#include <boost/endian/conversion.hpp>
#include <utility>

#include "outputs/fpga/core.hpp"

namespace vecdoom::fpga {
namespace {

constexpr size_t kLeadBytes = 4;  // 'V', 'D', version and length, in every version
constexpr size_t kCrcBytes = 4;

bool ends_with_its_crc(std::span<const uint8_t> bytes) {
  const size_t length = bytes.size() - kCrcBytes;
  return crc32_z(0, bytes.data(), length) == boost::endian::load_little_u32(&bytes[length]);
}

bool plausible(const Report& report) {
  return core_of(report.limits).supports_size(report.limits.size) &&
         report.frame_microseconds > 0 && report.status.stored_vectors <= report.limits.max_vectors;
}

/// Sizes `bank` for the words that follow, if any do.
std::optional<Report> parse_status(std::span<const uint8_t> bytes) {
  Report report{.version = bytes[2]};
  const Core* core = find_core(report.version);
  if (core == nullptr) return report;

  const uint8_t* next = &bytes[kLeadBytes];
  const auto half = [&] { return boost::endian::load_big_u16(std::exchange(next, next + 2)); };
  const auto word = [&] { return boost::endian::load_big_u32(std::exchange(next, next + 4)); };
  report.limits = {.size = {half(), half()},
                   .max_vectors = half(),
                   .max_active = half(),
                   .line_clocks = half(),
                   .burst_clocks = half(),
                   .link_version = report.version};
  report.frame_microseconds = half();
  const bool bank_follows = half() & 1;
  report.rejected_packets = half();
  report.showing_tag = half();
  report.scanned_tag = half();
  ScanStatus& status = report.status;
  status.stored_vectors = half();
  status.failsafes.list_full_vectors = half();
  status.list_crc = word();
  status.failsafes.table_full_lines = half();
  status.failsafes.late_lines = half();
  status.scan_crc = word();
  if (!plausible(report)) return std::nullopt;
  if (bank_follows)
    report.bank.resize(report.limits.size.height + core->facts.bank_words * status.stored_vectors);
  return report;
}

}  // namespace

void ReportDecoder::append(std::span<const uint8_t> bytes) {
  bytes_.erase(bytes_.begin(), bytes_.begin() + std::exchange(position_, 0));
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

void ReportDecoder::clear() {
  position_ = bytes_.size();
  awaiting_bank_.reset();
}

std::optional<Report> ReportDecoder::next() {
  if (!awaiting_bank_) {
    std::optional<Report> report = next_status();
    if (!report || report->bank.empty()) return report;
    awaiting_bank_ = std::move(report);
  }
  std::vector<uint32_t>& bank = awaiting_bank_->bank;
  const size_t length = bank.size() * sizeof(uint32_t) + kCrcBytes;
  if (unread().size() < length) return std::nullopt;
  if (!ends_with_its_crc(unread().first(length))) return abandon_bank();
  for (size_t i = 0; i < bank.size(); ++i) {
    bank[i] = boost::endian::load_big_u32(&unread()[i * sizeof(uint32_t)]);
  }
  position_ += length;
  return std::exchange(awaiting_bank_, std::nullopt);
}

// The bytes that were taken for the bank are kept for next(), since reports may be among them.
std::optional<Report> ReportDecoder::abandon_bank() {
  if (awaiting_bank_) awaiting_bank_->bank.clear();
  return std::exchange(awaiting_bank_, std::nullopt);
}

std::optional<Report> ReportDecoder::next_status() {
  for (; unread().size() >= kLeadBytes; ++position_) {
    const std::span<const uint8_t> bytes = unread();
    const size_t length = bytes[3];
    if (bytes[0] != 'V' || bytes[1] != 'D' || length < kLeadBytes + kCrcBytes) continue;
    if (find_core(bytes[2]) != nullptr && length != kReportBytes) continue;
    if (bytes.size() < length) break;
    if (!ends_with_its_crc(bytes.first(length))) continue;
    if (std::optional<Report> report = parse_status(bytes.first(length))) {
      position_ += length;
      return report;
    }
  }
  return std::nullopt;
}

}  // namespace vecdoom::fpga

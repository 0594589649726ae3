#pragma once

#include <fcntl.h>
#include <pty.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <boost/endian/conversion.hpp>
#include <thread>

#include "base/error.hpp"
#include "sim/board.hpp"

namespace vecdoom::test {

/// The simulated board on a pseudo-terminal, with a wrong scan-out CRC in every report.
class LyingBoard {
 public:
  LyingBoard() {
    termios raw{};
    cfmakeraw(&raw);
    if (openpty(&board_end_, &host_end_, nullptr, &raw, nullptr) != 0) fail("no pseudo-terminal");
    fcntl(board_end_, F_SETFL, O_NONBLOCK);
    thread_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested()) run_briefly();
    });
  }

  ~LyingBoard() {
    thread_ = {};
    close(board_end_);
    close(host_end_);
  }

  LyingBoard(const LyingBoard&) = delete;
  LyingBoard& operator=(const LyingBoard&) = delete;

  std::string path() const { return ttyname(host_end_); }

 private:
  void run_briefly() {
    std::array<uint8_t, 4096> bytes{};
    const ssize_t count = read(board_end_, bytes.data(), bytes.size());
    if (count > 0) board_.sender().send(std::span(bytes).first(count));
    board_.run(10'000);
    const ssize_t written = write(board_end_, unsent_.data(), unsent_.size());
    if (written > 0) unsent_.erase(unsent_.begin(), unsent_.begin() + written);

    const std::vector<uint8_t> heard = board_.listener().take();
    reply_.insert(reply_.end(), heard.begin(), heard.end());
    if (!heard.empty() || reply_.size() < fpga::kReportBytes) return;

    constexpr size_t kBody = fpga::kReportBytes - 4;  // which ends with the scan-out CRC
    reply_[kBody - 1] ^= 1;
    boost::endian::store_little_u32(&reply_[kBody], crc32(0, reply_.data(), kBody));
    unsent_.insert(unsent_.end(), reply_.begin(), reply_.end());
    reply_.clear();
  }

  sim::Board board_;
  int board_end_ = -1;
  int host_end_ = -1;
  std::vector<uint8_t> reply_;
  std::vector<uint8_t> unsent_;  // a terminal may take only part of a bank at a time
  std::jthread thread_;
};

}  // namespace vecdoom::test

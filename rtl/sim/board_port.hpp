#pragma once

#include "outputs/fpga/link/port.hpp"
#include "sim/board.hpp"

namespace vecdoom::sim {

/// The link to a simulated board, whose time passes only while the host waits for it.
class BoardPort : public fpga::Port {
 public:
  explicit BoardPort(std::shared_ptr<Board> board) : board_(std::move(board)) {}

  std::string name() const override { return "rtl"; }
  void write(std::span<const uint8_t> bytes) override { board_->sender().send(bytes); }
  Received read() override;
  void discard_input() override { board_->listener().take(); }
  std::optional<RgbPicture> picture() const override;

 private:
  std::shared_ptr<Board> board_;
  std::vector<uint8_t> received_;
};

}  // namespace vecdoom::sim

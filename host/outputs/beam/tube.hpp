#pragma once

#include <span>

#include "outputs/beam/path.hpp"
#include "outputs/output.hpp"
#include "outputs/screen/phosphor.hpp"

namespace vecdoom::beam {

/// A simulated display, for those who have no real one. It is given what was sent, decoded again.
class SimulatedTube {
 public:
  explicit SimulatedTube(Preview preview) : preview_(std::move(preview)) {}

  bool is_watched() const { return static_cast<bool>(preview_); }

  /// For a beam of constant speed, on a 4:3 tube.
  void show_lines(std::span<const Move> moves);

  /// For a beam that takes the same time over each move, so that a long one is faint. The tube is
  /// square and green.
  void show_samples(std::vector<Move> samples);

 private:
  void show(std::span<const Move> moves, Size size);

  Preview preview_;
  screen::Phosphor phosphor_;
};

}  // namespace vecdoom::beam

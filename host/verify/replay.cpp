#include "verify/replay.hpp"

namespace vecdoom::verify {

std::optional<CheckedFrame> Replay::push(VectorList for_model, const VectorList& for_device) {
  std::optional<CheckedFrame> previous = judge(device_.push(for_device));
  in_flight_ = std::move(for_model);
  return previous;
}

std::optional<CheckedFrame> Replay::flush() {
  return judge(device_.flush());
}

std::optional<CheckedFrame> Replay::judge(std::optional<fpga::Shown> shown) {
  if (!in_flight_) return std::nullopt;
  CheckedFrame frame{
      .number = judged_++, .list = std::move(*in_flight_), .shown = std::move(shown).value()};
  in_flight_.reset();
  frame.expected = model_->show(frame.list);
  frame.mismatch = find_mismatch(frame.list, frame.expected, frame.shown);
  return frame;
}

}  // namespace vecdoom::verify

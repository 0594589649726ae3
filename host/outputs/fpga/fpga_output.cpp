#include "outputs/fpga/fpga_output.hpp"

#include <utility>

#include "outputs/fpga/model.hpp"
#include "outputs/fpga/profile.hpp"

namespace vecdoom::fpga {
namespace {

class FpgaOutput final : public Output {
 public:
  FpgaOutput(std::unique_ptr<Device> device, Preview preview)
      : device_(std::move(device)),
        profile_(profile_of(device_->limits())),
        preview_(std::move(preview)) {}

  Profile profile() const override { return profile_; }

  // A push returns the outcome of the list before it; a flush, that of the last.
  void present(const VectorList& list) override {
    show(device_->push(list));
    showing_ = list;
  }

  // A simulation shows its last picture only when flushed. A real board is not flushed, since the
  // wait would make the next list miss its video frame.
  void idle() override {
    if (!is_board_) finish();
  }

  void finish() override { show(device_->flush()); }

 private:
  void show(const std::optional<Shown>& shown) {
    if (!shown) return;
    is_board_ = !shown->picture;
    if (!preview_) return;
    if (shown->picture) return preview_(*shown->picture);
    preview_(expect(showing_, device_->limits()).picture);
  }

  const std::unique_ptr<Device> device_;
  const Profile profile_;
  const Preview preview_;
  VectorList showing_;
  bool is_board_ = false;
};

}  // namespace

std::unique_ptr<Output> as_output(std::unique_ptr<Device> device, Preview preview) {
  return std::make_unique<FpgaOutput>(std::move(device), std::move(preview));
}

}  // namespace vecdoom::fpga

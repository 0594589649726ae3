#include "outputs/fpga/model.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "outputs/fpga/link/encoder.hpp"
#include "outputs/fpga/signature.hpp"

namespace vecdoom::fpga {
namespace {

std::span<const Vector> stored_part(const VectorList& list, const DeviceLimits& limits) {
  return std::span(list.vectors).first(std::min<size_t>(list.vectors.size(), limits.max_vectors));
}

/// The vector as a device's memory gives it back.
Vector without_kind_and_owner(Vector vector) {
  vector.kind = {};
  vector.owner = 0;
  return vector;
}

class ModelDevice final : public Device {
 public:
  explicit ModelDevice(const DeviceLimits& limits)
      : limits_(limits), encoder_(limits.link_version) {}

  const DeviceLimits& limits() const override { return limits_; }

  std::optional<Shown> push(const VectorList& list) override {
    Expected expected = expect(list, limits_);
    const bool with_palette = !held_ || held_->tint != list.tint;
    Shown shown{
        .status = expected.status,
        .picture = std::move(expected.picture),
        .link_bytes = encoder_.encode(in_core_units(list, limits_), 0, with_palette).size()};
    held_ = list;
    return std::exchange(outcome_, std::move(shown));
  }

  std::optional<Shown> flush() override { return std::exchange(outcome_, std::nullopt); }

  ReadBack read_back() override {
    if (!held_) fail("the model holds no list yet");
    ReadBack result{.status = expect(*held_, limits_).status};
    std::ranges::transform(stored_part(as_stored(*held_, limits_), limits_),
                           std::back_inserter(result.vectors), without_kind_and_owner);
    return result;
  }

 private:
  DeviceLimits limits_;
  LinkEncoder encoder_;
  std::optional<VectorList> held_;
  std::optional<Shown> outcome_;
};

}  // namespace

Expected expect(const VectorList& list, const DeviceLimits& limits) {
  const VectorList sent = in_core_units(list, limits);
  const std::span<const Vector> stored = stored_part(sent, limits);
  Scan scan = core_of(limits).scan(stored, sent.tint, limits);
  scan.failsafes.list_full_vectors = static_cast<int>(sent.vectors.size() - stored.size());
  return {std::move(scan.picture),
          {.stored_vectors = static_cast<int>(stored.size()),
           .list_crc = list_crc(sent.vectors, limits.link_version),
           .scan_crc = scan.crc,
           .failsafes = scan.failsafes}};
}

VectorList as_stored(const VectorList& list, const DeviceLimits& limits) {
  VectorList stored = in_core_units(list, limits);
  const Core& core = core_of(limits);
  for (Vector& vector : stored.vectors) vector = core.as_stored(vector);
  return stored;
}

std::unique_ptr<Device> open_model(const DeviceLimits& limits) {
  return std::make_unique<ModelDevice>(limits);
}

std::optional<CoreStage> locate_fault(const VectorList& sent, const ReadBack& held,
                                      const DeviceLimits& limits) {
  const ScanStatus expected = expect(sent, limits).status;
  if (held.status.list_crc != expected.list_crc) return CoreStage::link;
  if (!held.damage.empty() || !std::ranges::equal(stored_part(as_stored(sent, limits), limits),
                                                  held.vectors, {}, without_kind_and_owner)) {
    return CoreStage::binning;
  }
  if (held.status != expected) return CoreStage::scan_out;
  return std::nullopt;
}

}  // namespace vecdoom::fpga

#pragma once

#include <memory>

#include "outputs/fpga/core.hpp"

namespace vecdoom::fpga {

/// What a correct device shows and reports for a list.
struct Expected {
  RgbPicture picture;
  ScanStatus status;
};

/// The exact model: the pixel rule, and what the failsafes cut from a list that does not fit.
Expected expect(const VectorList& list, const DeviceLimits& limits = {});

/// The list rounded as a correct device's memory stores it. Kinds and owners are kept.
VectorList as_stored(const VectorList& list, const DeviceLimits& limits);

/// The model as a device. It answers at once, without waiting for video frames.
std::unique_ptr<Device> open_model(const DeviceLimits& limits = {});

/// The stages of a device, in the order that a list passes through them.
enum class CoreStage : uint8_t { link, binning, scan_out };

/// The first stage at which a device that should hold `sent` has gone wrong, if there is one.
std::optional<CoreStage> locate_fault(const VectorList& sent, const ReadBack& held,
                                      const DeviceLimits& limits = {});

}  // namespace vecdoom::fpga

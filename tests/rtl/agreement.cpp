#include "rtl/agreement.hpp"

#include <cstring>

namespace vecdoom::test {

fpga::DeviceLimits limits_for(const VectorList& list) {
  return (list.size == kDisplaySize ? fpga::icebreaker_core() : fpga::ulx3s_core()).stock_limits();
}

RgbPicture model_picture(const VectorList& list) {
  return fpga::expect(list, limits_for(list)).picture;
}

bool same_pixels(const RgbPicture& a, const RgbPicture& b) {
  return a.size == b.size &&
         std::memcmp(a.pixels.data(), b.pixels.data(), a.pixels.size() * sizeof(Rgb)) == 0;
}

void check_against_model(const VectorList& list, const std::optional<fpga::Shown>& shown) {
  REQUIRE(shown);
  const auto [picture, expected] = fpga::expect(list, limits_for(list));
  const fpga::ScanStatus& reported = shown->status;
  CHECK(reported.stored_vectors == expected.stored_vectors);
  CHECK(reported.list_crc == expected.list_crc);
  CHECK(reported.scan_crc == expected.scan_crc);
  CHECK(reported.failsafes.list_full_vectors == expected.failsafes.list_full_vectors);
  CHECK(reported.failsafes.table_full_lines == expected.failsafes.table_full_lines);
  CHECK(reported.failsafes.late_lines == expected.failsafes.late_lines);
  if (shown->picture) CHECK(same_pixels(*shown->picture, picture));
}

void check_against_model(fpga::Device& device, const std::vector<VectorList>& lists) {
  CHECK_FALSE(device.push(lists.front()));
  for (size_t i = 0; i < lists.size(); ++i) {
    INFO("list ", i);
    check_against_model(lists[i],
                        i + 1 < lists.size() ? device.push(lists[i + 1]) : device.flush());
  }
}

}  // namespace vecdoom::test

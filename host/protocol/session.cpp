#include "protocol/session.hpp"

#include "protocol/building.hpp"
#include "protocol/checks.hpp"
#include "refusal_generated.h"
#include "request_generated.h"

namespace vecdoom::protocol {
namespace {

constexpr size_t kMaxLimits = 64;

auto build_device_limits(Builder& out, const Profile& profile) {
  const auto limit = [&](const char* name) {
    return static_cast<uint32_t>(profile.budget.limit(name, 0, UINT32_MAX));
  };
  return fb::CreateDeviceLimits(out, profile.viewport.size.width, profile.viewport.size.height,
                                limit("max_vectors"), limit("max_active"), limit("line_clocks"),
                                limit("burst_clocks"), limit("link_bytes"));
}

Profile read_device_limits(const fb::DeviceLimits& in) {
  return {.viewport = {read_size(in.width(), in.height())},
          .budget = {std::string(kIcebreakerModel),
                     {{"max_vectors", in.max_vectors()},
                      {"max_active", in.max_active()},
                      {"line_clocks", in.line_clocks()},
                      {"burst_clocks", in.burst_clocks()},
                      {"link_bytes", in.link_bytes()}}}};
}

auto build_profile(Builder& out, const Profile& profile) {
  std::vector<Offset<fb::Limit>> limits;
  limits.reserve(profile.budget.limits.size());
  for (const auto& [name, value] : profile.budget.limits) {
    limits.push_back(fb::CreateLimitDirect(out, name.c_str(), value));
  }
  const auto [size, pixels] = profile.viewport;
  return fb::CreateProfileDirect(out, size.width, size.height, pixels == PixelShape::square,
                                 profile.subpixel_bits, profile.colors == Colors::rgb,
                                 profile.density, std::optional<uint32_t>(profile.max_vectors),
                                 profile.budget.model.c_str(), &limits);
}

Profile read_profile(const fb::Profile& in) {
  const auto limits = read_all("limits", in.limits(), kMaxLimits, [](const fb::Limit& limit) {
    if (!std::isfinite(limit.value())) fail("value: is not a finite number");
    return std::pair(printable(read_text("name", limit.name())), limit.value());
  });
  return {.viewport = {read_size(in.width(), in.height()), read_pixel_shape(in.square_pixels())},
          .subpixel_bits =
              within<int>("subpixel_bits", in.subpixel_bits(), 0, VectorList::kMostSubpixelBits),
          .colors = in.true_color() ? Colors::rgb : Colors::palette,
          .density = within("density", in.density(), Profile::kLeastDensity, Profile::kMostDensity),
          .max_vectors = std::optional<size_t>(std::optional<uint32_t>(in.max_vectors())),
          .budget = {printable(read_text("budget", in.budget())), {limits.begin(), limits.end()}}};
}

}  // namespace

Request Request::for_list(const Profile& profile) {
  const Profile board{.viewport = {profile.viewport.size}, .budget = profile.budget};
  const bool is_board = profile.budget.model == kIcebreakerModel && profile == board;
  return {Stream::vectors, profile, is_board ? kVersion : kSecondVersion};
}

std::string encode(const Request& request) {
  Builder out;
  const bool as_limits = request.profile && request.version == kVersion;
  const bool as_profile = request.profile && !as_limits;
  fb::FinishSizePrefixedRequestBuffer(
      out,
      fb::CreateRequest(out, request.version, static_cast<fb::Stream>(request.stream),
                        as_limits ? build_device_limits(out, *request.profile) : 0,
                        as_profile ? build_profile(out, *request.profile) : 0, request.farewell));
  return bytes_of(out);
}

std::string encode(const Refusal& refusal) {
  Builder out;
  const auto reason = out.CreateString(refusal.reason.substr(0, kMaxTextBytes));
  fb::FinishSizePrefixedRefusalBuffer(out,
                                      fb::CreateRefusal(out, kVersion, reason, refusal.stopping));
  return bytes_of(out);
}

template <>
Request decode(std::string_view message) {
  const auto& in = verified<fb::Request>(message, MessageType::request, kSecondVersion);
  Request request{read_enum("stream", in.stream(), Stream::visibility)};
  request.farewell = in.farewell();
  request.version = std::max(in.version(), kVersion);
  if (in.limits() != nullptr) {
    request.profile = read_table("limits", in.limits(), read_device_limits);
  }
  if (in.profile() != nullptr) {
    if (request.version == kVersion) fail("profile: needs version {}", kSecondVersion);
    request.profile = read_table("profile", in.profile(), read_profile);
  }
  return request;
}

template <>
Refusal decode(std::string_view message) {
  const auto& in = verified<fb::Refusal>(message, MessageType::refusal);
  return {printable(read_text("reason", in.reason())), in.stopping()};
}

}  // namespace vecdoom::protocol

#include "protocol/session.hpp"

#include "protocol/building.hpp"
#include "protocol/checks.hpp"
#include "refusal_generated.h"
#include "request_generated.h"

namespace vecdoom::protocol {
namespace {

auto build_limits(Builder& out, const fpga::DeviceLimits& limits) {
  return fb::CreateDeviceLimits(out, limits.size.width, limits.size.height, limits.max_vectors,
                                limits.max_active, limits.line_clocks, limits.burst_clocks,
                                limits.link_bytes);
}

fpga::DeviceLimits read_limits(const fb::DeviceLimits& in) {
  constexpr int kMost = 1 << 24;
  return {.size = read_size(in.width(), in.height()),
          .max_vectors = within("max_vectors", in.max_vectors(), 1, kMost),
          .max_active = within("max_active", in.max_active(), 1, kMost),
          .line_clocks = within("line_clocks", in.line_clocks(), 1, kMost),
          .burst_clocks = within("burst_clocks", in.burst_clocks(), in.line_clocks(), kMost),
          .link_bytes = within("link_bytes", in.link_bytes(), 32, UINT32_MAX)};
}

}  // namespace

std::string encode(const Request& request) {
  Builder out;
  fb::FinishSizePrefixedRequestBuffer(
      out, fb::CreateRequest(out, kVersion, static_cast<fb::Stream>(request.stream),
                             request.limits ? build_limits(out, *request.limits) : 0));
  return bytes_of(out);
}

std::string encode(const Refusal& refusal) {
  Builder out;
  const auto reason = out.CreateString(refusal.reason.substr(0, kMaxTextBytes));
  fb::FinishSizePrefixedRefusalBuffer(out, fb::CreateRefusal(out, kVersion, reason));
  return bytes_of(out);
}

template <>
Request decode(std::string_view message) {
  const auto& in = verified<fb::Request>(message, MessageType::request);
  Request request{read_enum("stream", in.stream(), Stream::visibility)};
  if (in.limits() != nullptr) request.limits = read_table("limits", in.limits(), read_limits);
  return request;
}

template <>
Refusal decode(std::string_view message) {
  const auto& in = verified<fb::Refusal>(message, MessageType::refusal);
  return {printable(read_text("reason", in.reason()))};
}

}  // namespace vecdoom::protocol

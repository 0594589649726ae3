#pragma once

#include <optional>

#include "frame/scene.hpp"

namespace vecdoom::renderer {

/// Which engine's picture is wanted. Scene explains the two fields.
struct Rules {
  bool limit_removing = false;
  std::optional<uint8_t> complevel;

  /// The engine is dsda-doom or of its kind. It draws in its own way even at Doom's levels.
  bool is_boom() const { return complevel.has_value(); }
  bool is_at_least(uint8_t level) const { return complevel && *complevel >= level; }

  friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace vecdoom::renderer

#pragma once

#include <doctest/doctest.h>

#include <cstdlib>

#include "device/model.hpp"
#include "device/random_lists.hpp"
#include "device/signature.hpp"

namespace vecdoom::test {

RgbPicture model_picture(const VectorList& list);

bool same_pixels(const RgbPicture& a, const RgbPicture& b);

/// Checks a device's account of a list against the model's, and its picture if it has one.
void check_against_model(const VectorList& list, const std::optional<device::Shown>& shown);

/// Pushes the lists one after the other, and checks each.
void check_against_model(device::Device& device, const std::vector<VectorList>& lists);

/// `usual`, unless the environment asks for a longer run.
inline int sweep_length(const char* variable, int usual) {
  const char* text = std::getenv(variable);
  return text ? std::stoi(text) : usual;
}

}  // namespace vecdoom::test

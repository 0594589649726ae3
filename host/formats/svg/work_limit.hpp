#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>

namespace vecdoom::svg {

/// Clones and style sheets multiply what a file says, so its size does not bound the time and
/// memory that it takes to read. Every part of the reader therefore counts its work here, whether
/// or not that work ends in a line. A step is very roughly ten nanoseconds; steps are counted, and
/// not timed, so that a file is read or refused alike on every machine.
class WorkLimit {
 public:
  // The steps that each kind of work counts for.
  static constexpr size_t kByte = 1;       // of text that is searched or copied
  static constexpr size_t kValueByte = 5;  // of a value that is parsed, such as a transform
  static constexpr size_t kNode = 4;       // an attribute or a sibling that is looked at
  static constexpr size_t kLabel = 16;  // a copy, which stays with each element that it is around
  static constexpr size_t kProperty = 30;     // one that is applied or inherited
  static constexpr size_t kDeclaration = 50;  // one that is parsed, or a selector
  static constexpr size_t kSegment = 80;      // of a path, as it is parsed
  static constexpr size_t kChord = 70;        // of a flattened curve
  static constexpr size_t kClippedPoint = 10;
  static constexpr size_t kSelectorByte = 20;  // of a selector or a list of classes
  static constexpr size_t kWarning = 1000;

  /// Not an Error, which would leave out only the element at hand.
  struct Exceeded : std::exception {};

  /// A large file is given more, up to what 50,000 paths take with a style of their own each.
  explicit WorkLimit(size_t file_bytes)
      : steps_left_(std::min<size_t>(50'000'000 + 6 * file_bytes, 135'000'000)) {}

  void spend(size_t steps) {
    if (steps > steps_left_) throw Exceeded();
    steps_left_ -= steps;
  }

 private:
  size_t steps_left_;
};

}  // namespace vecdoom::svg

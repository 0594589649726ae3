#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

#include "sources/game/memory/memory.hpp"

// Ways to look for a known value in an engine's memory. A search gives every place that fits, and
// the caller takes the only one, or refuses the engine.
namespace vecdoom::game {

/// A copy of all the engine's global variables at one halt.
class Snapshot {
 public:
  explicit Snapshot(const Memory& memory);

  template <typename Field = int32_t>
  Field at(Variable variable) const {
    return record_.at<Field>(variable.address - first_);
  }

  /// The struct that begins there.
  Record copy(Variable begin, size_t size) const {
    return record_.part(begin.address - first_, size);
  }

  /// Every variable of this type whose value passes the test.
  template <typename Field = int32_t, typename Test>
  std::vector<Variable> where(Test&& test) const {
    std::vector<Variable> found;
    for (size_t at = 0; at + sizeof(Field) <= record_.bytes().size(); at += alignof(Field)) {
      if (test(record_.at<Field>(at))) found.push_back({first_ + at});
    }
    return found;
  }

  /// Every variable that begins with these bytes.
  std::vector<Variable> starting_with(std::string_view bytes) const;

 private:
  Address first_;
  Record record_;
};

/// A variable that points out of the executable, and the first bytes that it points at.
struct Pointer {
  static constexpr size_t kReach = 4096;

  Variable variable;
  Record target;
};

std::vector<Pointer> follow_pointers(const Memory& memory);

[[noreturn]] void refuse_search(std::string_view what, size_t places);

/// Throws UnknownEngine, naming `what`, if there is no candidate or a tie.
template <typename Place>
Place only(std::string_view what, const std::vector<Place>& candidates) {
  if (candidates.size() != 1) refuse_search(what, candidates.size());
  return candidates.front();
}

/// For the few fields of which an engine keeps one copy for its renderer, written whenever the
/// field is. The two agree on every tic of the probe, and the original comes first. Any other tie
/// is refused.
Offset original_of(std::string_view what, const std::vector<Offset>& candidates);

template <typename Place, typename Test>
std::vector<Place> keep_if(std::vector<Place> candidates, Test&& test) {
  std::erase_if(candidates, std::not_fn(test));
  return candidates;
}

/// The offsets below `size` at which a Field could lie, and which pass the test.
template <typename Field, typename Test>
std::vector<Offset> offsets_where(size_t size, Test&& test) {
  std::vector<Offset> found;
  for (Offset at = 0; at + sizeof(Field) <= size; at += alignof(Field)) {
    if (test(at)) found.push_back(at);
  }
  return found;
}

/// One struct, and what the field that is sought must hold in it.
struct Sample {
  const Record& record;
  int64_t value = 0;
};

/// The offsets at which every sample has its value.
template <typename Field = int32_t>
std::vector<Offset> offsets_of(const std::vector<Sample>& samples) {
  return offsets_where<Field>(samples.front().record.bytes().size(), [&](Offset at) {
    return std::ranges::all_of(samples, [&](const Sample& sample) {
      return sample.record.at<Field>(at) == static_cast<Field>(sample.value);
    });
  });
}

/// The offsets at which these 32-bit numbers lie in a row.
std::vector<Offset> offsets_of_run(const Record& record, const std::vector<int32_t>& values);

/// An array of structs, by the size of each and the offset of one field.
struct Stride {
  uint32_t size = 0;
  Offset field = 0;
};

/// The ways in which `array` can begin with structs whose 32-bit field has these values in turn.
std::vector<Stride> strides_of(const Record& array, const std::vector<int32_t>& values);

/// As a 16.16 number.
constexpr int32_t fixed(int whole) {
  return Fixed::from_int(whole).raw;
}

}  // namespace vecdoom::game

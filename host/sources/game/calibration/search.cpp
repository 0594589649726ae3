#include "sources/game/calibration/search.hpp"

namespace vecdoom::game {
namespace {

Address first_aligned(const AddressRange& range) {
  return (range.begin + alignof(Address) - 1) / alignof(Address) * alignof(Address);
}

}  // namespace

Snapshot::Snapshot(const Memory& memory) {
  const AddressRange& variables = memory.image().variables;
  const Address begin = first_aligned(variables);
  first_ = begin - memory.image().base;
  record_ = memory.read(begin, variables.end - begin);
}

std::vector<Variable> Snapshot::starting_with(std::string_view bytes) const {
  std::vector<Variable> found;
  for (size_t at = 0; (at = record_.bytes().find(bytes, at)) != std::string_view::npos; ++at) {
    found.push_back({first_ + at});
  }
  return found;
}

std::vector<Pointer> follow_pointers(const Memory& memory) {
  const Snapshot snapshot(memory);
  const auto could_point = [&](Address value) {
    return value != 0 && value % alignof(int32_t) == 0 && !memory.image().whole.contains(value);
  };
  std::vector<Pointer> pointers;
  for (const Variable variable : snapshot.where<Address>(could_point)) {
    const auto target = snapshot.at<Address>(variable);
    char first_byte = 0;  // most of them are numbers, and this is the quickest way to see that
    if (memory.read_some(target, &first_byte, 1) == 0) continue;
    pointers.push_back({variable, memory.probe(target, Pointer::kReach)});
  }
  return pointers;
}

void refuse_search(std::string_view what, size_t places) {
  if (places == 0) throw UnknownEngine(fmt::format("calibration did not find {}", what));
  throw UnknownEngine(fmt::format("calibration found {} in {} places", what, places));
}

Offset original_of(std::string_view what, const std::vector<Offset>& candidates) {
  constexpr size_t kMostCopies = 2;
  if (candidates.empty() || candidates.size() > kMostCopies) refuse_search(what, candidates.size());
  return candidates.front();
}

std::vector<Offset> offsets_of_run(const Record& record, const std::vector<int32_t>& values) {
  const std::string_view run(reinterpret_cast<const char*>(values.data()),
                             values.size() * sizeof(int32_t));
  return offsets_where<int32_t>(
      record.bytes().size(), [&](Offset at) { return record.bytes().substr(at).starts_with(run); });
}

std::vector<Stride> strides_of(const Record& array, const std::vector<int32_t>& values) {
  const size_t largest = array.bytes().size() / values.size();
  std::vector<Stride> found;
  for (Offset field = 0; field < largest; field += alignof(int32_t)) {
    if (array.at(field) != values[0]) continue;
    for (uint32_t size = field + sizeof(int32_t); size <= largest; size += alignof(int32_t)) {
      size_t matched = 1;
      while (matched < values.size() && array.at(field + matched * size) == values[matched]) {
        ++matched;
      }
      if (matched == values.size()) found.push_back({size, field});
    }
  }
  return found;
}

}  // namespace vecdoom::game

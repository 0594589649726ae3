#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/name.hpp"
#include "sources/game/memory/layout.hpp"

namespace vecdoom::game {

/// The engine's memory is not as its Layout describes it, or no Layout can be learnt.
class UnknownEngine : public Error {
 public:
  using Error::Error;
};

/// A copy of one of the engine's structs or arrays.
class Record {
 public:
  explicit Record(size_t size = 0) : bytes_(size, '\0') {}

  /// Zero past the end.
  template <typename Field = int32_t>
  Field at(size_t offset) const {
    Field field{};
    if (offset < bytes_.size() && sizeof field <= bytes_.size() - offset) {
      std::memcpy(&field, &bytes_[offset], sizeof field);
    }
    return field;
  }

  /// It ends early where this record does.
  Record part(size_t offset, size_t size) const {
    Record copy;
    copy.bytes_ = bytes_.substr(std::min(offset, bytes_.size()), size);
    return copy;
  }

  std::string_view bytes() const { return bytes_; }

 private:
  friend class Memory;
  std::string bytes_;
};

/// The memory of a halted engine. The kernel checks every address, so a wrong pointer is an
/// UnknownEngine error or a zero, and never a crash.
class Memory {
 public:
  explicit Memory(const Halt& halt) : process_(halt.process), image_(halt.image) {}

  const ProgramImage& image() const { return image_; }
  Address address_of(Variable variable) const { return image_.base + variable.address; }

  Record read(Address address, size_t size) const;

  /// Reads an array into a vector that is used again, which spares an allocation.
  template <typename Element>
  void read(AddressRange range, std::vector<Element>& into) const {
    into.resize(range.size() / sizeof(Element));
    read_all(range.begin, into.data(), range.size());
  }

  /// Copies as much as is readable, and returns how much that was.
  size_t read_some(Address address, void* into, size_t size) const;

  /// Like read(), but the record ends where the readable memory does.
  Record probe(Address address, size_t size) const;

  /// A C string, cut at 255 characters. It is empty if the pointer is wrong.
  std::string text(Address address) const;

  /// Empty if there is no such entry.
  Name name(const NameTable& table, size_t number) const;

  /// Zero if the address is wrong.
  template <typename Field = int32_t>
  Field at(Address address) const {
    Field field{};
    read_some(address, &field, sizeof field);
    return field;
  }

  template <typename Field = int32_t>
  Field at(Variable variable) const {
    return at<Field>(address_of(variable));
  }

  template <typename Field>
  void write(Address address, Field value) const {
    write_bytes(address, &value, sizeof value);
  }

  template <typename Field>
  void write(Variable variable, Field value) const {
    write(address_of(variable), value);
  }

 private:
  void read_all(Address address, void* into, size_t size) const;
  void write_bytes(Address address, void* bytes, size_t size) const;

  int process_;
  ProgramImage image_;
};

}  // namespace vecdoom::game

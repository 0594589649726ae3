#pragma once

#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "sources/game/adapter/handshake.hpp"

namespace vecdoom::game {

/// The engine's memory is not as layout.hpp describes it.
class UnknownEngine : public Error {
 public:
  using Error::Error;
};

/// A copy of one of the engine's structs or arrays.
class Record {
 public:
  explicit Record(size_t size = 0) : bytes_(size, '\0') {}

  template <typename Field = int32_t>
  Field at(size_t offset) const {
    Field field{};
    if (offset + sizeof field <= bytes_.size()) [[likely]] {
      std::memcpy(&field, &bytes_[offset], sizeof field);  // a fixed size, so a plain load
    } else {
      bytes_.copy(reinterpret_cast<char*>(&field), sizeof field, offset);
    }
    return field;
  }

  std::string_view bytes() const { return bytes_; }

 private:
  friend class Memory;
  std::string bytes_;
};

/// Copies of several structs.
struct Gathered {
  Record record;
  std::vector<size_t> starts;  // of each in the record
};

/// The memory of a halted engine. Its shared pages are read in place. The kernel checks every other
/// address, so a wrong pointer is an UnknownEngine error and never a crash.
class Memory {
 public:
  explicit Memory(int process, std::initializer_list<SharedPages> shared = {});

  Record read(Address address, size_t size) const;

  /// The same into a record that is used again, which spares an allocation.
  void read(Address address, size_t size, Record& into) const;

  /// Copies as much as is readable, and returns how much that was.
  size_t read_some(Address address, void* into, size_t size) const;

  /// Like read(), but with zeros in place of what cannot be read.
  Record probe(Address address, size_t size) const;

  /// A C string, cut at 255 characters. It is empty if the pointer is wrong.
  std::string text(Address address) const;

  /// Several structs of one size. Zeros as in probe(). Rising order is the quickest.
  void gather(std::span<const Address> addresses, size_t size, Gathered& into) const;

  template <typename Field = int32_t>
  Field at(Address address) const {
    Field field{};
    read_some(address, &field, sizeof field);
    return field;
  }

  template <typename Field>
  void write(Address address, Field value) const {
    write_bytes(address, &value, sizeof value);
  }

 private:
  struct Attached {
    SharedPages pages;
    std::shared_ptr<const char> bytes;
  };

  void write_bytes(Address address, void* bytes, size_t size) const;

  int process_;
  std::vector<Attached> attached_;
};

}  // namespace vecdoom::game

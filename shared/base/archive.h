// Records as bytes. Fields are stored by name, and one that a file lacks keeps its default, so adding a field leaves
// older files readable. Reading checks sizes and enums; whether the values fit together is for the caller to check.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>

#include "base/envelope.h"
#include "base/error.h"
#include "base/record.h"

namespace playheat {

static_assert(std::endian::native == std::endian::little, "Stored formats are little-endian.");

using Bytes = std::vector<uint8_t>;

class ArchiveWriter {
 public:
  /// Use fixed-width integers: size_t differs between the two builds.
  template <class T>
  void write(const T& value) {
    if constexpr (Record<T>) {
      write_count(std::tuple_size_v<decltype(value.fields())>);
      for_each_field(value, [&](std::string_view name, const auto& field) {
        write(std::string(name));
        write(field);
      });
    } else if constexpr (Vector<T> || std::same_as<T, std::string>) {
      write_count(value.size());
      for (const auto& item : value) write(item);
    } else if constexpr (Optional<T>) {
      write(value.has_value());
      if (value) write(*value);
    } else {
      static_assert(std::is_trivially_copyable_v<T>);
      const size_t at = bytes_.size();
      bytes_.resize(at + sizeof(T));
      std::memcpy(&bytes_[at], &value, sizeof(T));
    }
  }

  Bytes take() { return std::move(bytes_); }

 private:
  void write_count(size_t count) {
    for (; count >= 128; count /= 128) bytes_.push_back(static_cast<uint8_t>(128 + count % 128));
    bytes_.push_back(static_cast<uint8_t>(count));
  }

  Bytes bytes_;
};

class ArchiveReader {
 public:
  explicit ArchiveReader(std::span<const uint8_t> bytes) : left_(bytes) {}

  template <class T>
  void read(T& value) {
    if constexpr (Record<T>) {
      read_record(value);
    } else if constexpr (Vector<T> || std::same_as<T, std::string>) {
      value.clear();
      for (size_t count = read_count(); count > 0; --count) {
        typename T::value_type item{};
        read(item);
        value.push_back(std::move(item));
      }
    } else if constexpr (Optional<T>) {
      value.reset();
      if (read_below(2) == 1) read(value.emplace());
    } else if constexpr (std::same_as<T, bool>) {
      value = read_below(2) == 1;
    } else if constexpr (std::is_enum_v<T>) {
      static_assert(NamedEnum<T> && sizeof(T) == 1);
      value = static_cast<T>(read_below(enum_names(T{}).size()));
    } else {
      std::memcpy(&value, take(sizeof(T)), sizeof(T));
    }
  }

  bool finished() const { return left_.empty(); }

 private:
  void read_record(auto& record) {
    const size_t count = read_count();
    if (count == 0) damaged("a record is empty");
    for (size_t i = 0; i < count; ++i) {
      std::string stored;
      read(stored);
      bool known = false;
      for_each_field(record, [&](std::string_view name, auto& field) {
        if (name != stored) return;
        read(field);
        known = true;
      });
      if (!known) damaged("it has an unknown field");
    }
  }

  [[noreturn]] static void damaged(std::string_view how) { fail(Fault::damaged, "the data is damaged: ", how, "."); }

  const uint8_t* take(size_t size) {
    if (size > left_.size()) damaged("it ends in the middle of a value");
    const uint8_t* taken = left_.data();
    left_ = left_.subspan(size);
    return taken;
  }

  uint8_t read_below(size_t limit) {
    const uint8_t value = *take(1);
    if (value >= limit) damaged("a choice is out of range");
    return value;
  }

  /// Every item takes at least a byte, which bounds a count by what is left.
  size_t read_count() {
    uint64_t count = 0;
    for (unsigned shift = 0; shift < 35; shift += 7) {
      const uint8_t byte = *take(1);
      count |= uint64_t{byte & 127U} << shift;
      if (count > left_.size()) break;
      if (byte < 128) return static_cast<size_t>(count);
    }
    damaged("a list is longer than the data");
  }

  std::span<const uint8_t> left_;
};

Bytes to_bytes(const auto& value) {
  ArchiveWriter writer;
  writer.write(value);
  return writer.take();
}

template <class T>
T from_bytes(std::span<const uint8_t> bytes) {
  ArchiveReader reader(bytes);
  T value{};
  reader.read(value);
  if (!reader.finished()) fail(Fault::damaged, "the data is damaged: there are bytes after its end.");
  return value;
}

/// The record of a stored file. To bring older files up to date, declare `migrate(T&, uint16_t version)` beside `T`.
template <class T>
T from_stored(const Opened& stored) {
  T value = from_bytes<T>(stored.payload);
  if constexpr (requires { migrate(value, stored.version); }) migrate(value, stored.version);
  return value;
}

}  // namespace playheat

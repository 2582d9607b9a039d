// The numbers of a binary file. All are little-endian, at any alignment.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "base/vec.h"
#include "import/faults.h"

namespace playheat {

/// How a binary file stores a number.
enum class Scalar : uint8_t { int8, uint8, int16, uint16, int32, uint32, float32, float64 };

constexpr auto enum_names(Scalar /*tag*/) {
  return std::array{"int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"};
}

constexpr size_t size_of(Scalar type) {
  return std::array<size_t, 8>{1, 1, 2, 2, 4, 4, 4, 8}[static_cast<size_t>(type)];
}

/// Calls `use` with a zero of that type.
decltype(auto) with_type(Scalar type, auto&& use) {
  switch (type) {
    case Scalar::int8:
      return use(int8_t{});
    case Scalar::uint8:
      return use(uint8_t{});
    case Scalar::int16:
      return use(int16_t{});
    case Scalar::uint16:
      return use(uint16_t{});
    case Scalar::int32:
      return use(int32_t{});
    case Scalar::uint32:
      return use(uint32_t{});
    case Scalar::float32:
      return use(float{});
    default:
      return use(double{});
  }
}

template <class T>
T stored_at(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof(T));
  return value;
}

/// `count` elements of `width` numbers, which `bytes` must hold. A `stride` of 0 means tightly packed.
inline std::vector<double> scalars_in(std::string_view bytes, Scalar type, size_t count, size_t width = 1,
                                      size_t stride = 0) {
  std::vector<double> values(count * width);
  with_type(type, [&]<class T>(T /*tag*/) {
    if (stride == 0) stride = sizeof(T) * width;
    for (size_t i = 0; i < count; ++i) {
      for (size_t k = 0; k < width; ++k) values[i * width + k] = stored_at<T>(&bytes[i * stride + k * sizeof(T)]);
    }
  });
  return values;
}

inline std::vector<Vec3d> points_in(const std::vector<double>& values) {
  std::vector<Vec3d> points(values.size() / 3);
  for (size_t i = 0; i < points.size(); ++i) points[i] = {values[3 * i], values[3 * i + 1], values[3 * i + 2]};
  return points;
}

/// Throws cut_off rather than read past the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes, uint64_t offset = 0) : bytes_(bytes) { take(offset); }

  size_t offset() const { return offset_; }

  std::string_view take(uint64_t count) {
    if (count > bytes_.size() - offset_) fail_cut_off("it ends in the middle of a record, at byte ", bytes_.size());
    offset_ += count;
    return {bytes_.data() + offset_ - count, static_cast<size_t>(count)};
  }

  template <class T>
  T next() {
    return stored_at<T>(&take(sizeof(T)).front());
  }

 private:
  std::string_view bytes_;
  size_t offset_ = 0;
};

/// A count or an index. What can't be one comes out as the largest, which no later check lets through.
inline uint32_t whole(double value) {
  return value >= 0 && value < UINT32_MAX ? static_cast<uint32_t>(value) : UINT32_MAX;
}

}  // namespace playheat

// The schema is a FlatBuffer, laid out by Message.fbs and Schema.fbs of the Arrow format.
#include "study/arrow_schema.h"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <stdexcept>

namespace playheat::cli {
namespace {

struct FlatBuffer {
  std::string_view bytes;

  template <class T>
  T at(size_t place) const {
    T value{};
    if (place > bytes.size() || bytes.size() - place < sizeof(T)) throw std::out_of_range("past the schema's end");
    std::memcpy(&value, &bytes[place], sizeof(T));
    return value;
  }
  size_t followed(size_t place) const { return place + at<uint32_t>(place); }
  /// Where a table has its field of this number, unless that is left at its default.
  std::optional<size_t> field(size_t table, size_t number) const {
    const size_t offsets = table - at<int32_t>(table), entry = 4 + 2 * number;
    const uint16_t offset = entry < at<uint16_t>(offsets) ? at<uint16_t>(offsets + entry) : 0;
    return offset == 0 ? std::nullopt : std::optional(table + offset);
  }
  size_t part(size_t table, size_t number) const { return followed(field(table, number).value_or(bytes.size())); }
};

}  // namespace

std::map<std::string, double> duration_units(std::string_view schema) try {
  constexpr uint8_t kDuration = 18;
  const FlatBuffer message{schema.substr(8)};
  const size_t fields = message.part(message.part(message.followed(0), 2), 1);
  std::map<std::string, double> units;
  for (size_t i = 0; i < message.at<uint32_t>(fields); ++i) {
    const size_t field = message.followed(fields + 4 + 4 * i);
    if (const auto type = message.field(field, 2); !type || message.at<uint8_t>(*type) != kDuration) continue;
    const size_t name = message.part(field, 0);
    const auto unit = message.field(message.part(field, 3), 0);
    units.emplace(message.bytes.substr(name + 4, message.at<uint32_t>(name)),
                  std::pow(1e-3, unit ? message.at<uint16_t>(*unit) : 1));
  }
  return units;
} catch (const std::out_of_range&) {
  return {};
}

}  // namespace playheat::cli

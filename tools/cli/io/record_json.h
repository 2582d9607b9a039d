#pragma once

#include <nlohmann/json.hpp>

#include "base/record.h"
#include "base/vec.h"

namespace playheat::cli {

/// A record as JSON, under its own field names. What is absent is null.
template <class T>
nlohmann::ordered_json json_of(const T& value) {
  if constexpr (Record<T>) {
    auto object = nlohmann::ordered_json::object();
    for_each_field(value,
                   [&](std::string_view name, const auto& field) { object[std::string(name)] = json_of(field); });
    return object;
  } else if constexpr (Vector<T>) {
    auto array = nlohmann::ordered_json::array();
    for (const auto& item : value) array.push_back(json_of(item));
    return array;
  } else if constexpr (Optional<T>) {
    return value ? json_of(*value) : nullptr;
  } else if constexpr (NamedEnum<T>) {
    return name_of(value);
  } else if constexpr (std::same_as<T, Vec3> || std::same_as<T, Vec3d>) {
    return {{"x", value.x}, {"y", value.y}, {"z", value.z}};
  } else {
    return value;
  }
}

/// Users' names may not be valid UTF-8, which is no reason to lose a result.
inline std::string json_text(const nlohmann::ordered_json& json) {
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace playheat::cli

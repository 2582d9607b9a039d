// C++ values as plain JavaScript data, both ways. JavaScript never holds a C++ object, so it has nothing to free.
//
//   record                    object with the same field names; a field left undefined keeps its default
//   vector of numbers         typed array
//   vector of Vec3 or Vec3d   flat Float32Array or Float64Array
//   vector of enums           Uint8Array of their indices
//   any other vector          array
//   Vec3, Vec3d               {x, y, z}
//   enum                      its name
//   absent optional           undefined
//   Progress (argument)       function (stage, done), which may return "cancel", or undefined
#pragma once

#include <emscripten/val.h>

#include "base/error.h"
#include "base/progress.h"
#include "base/record.h"
#include "base/vec.h"

namespace playheat::js {

using emscripten::val;

struct Cancelled : std::exception {};

template <class T>
concept Point = std::same_as<T, Vec3> || std::same_as<T, Vec3d>;

template <class T>
concept Flat = std::is_arithmetic_v<T> || std::is_enum_v<T> || Point<T>;

/// The number that a typed array of `T` is made of.
template <Flat T>
constexpr auto element_of() {
  if constexpr (Point<T>) {
    return T{}.x;
  } else if constexpr (std::is_enum_v<T>) {
    return std::underlying_type_t<T>{};
  } else {
    return T{};
  }
}

template <Flat T>
constexpr size_t kElementsOf = Point<T> ? 3 : 1;

/// A typed array over the vector's own memory, valid until the next allocation.
template <Flat T>
val view_of(const std::vector<T>& items) {
  const auto* first = reinterpret_cast<const decltype(element_of<T>())*>(items.data());
  return val(emscripten::typed_memory_view(items.size() * kElementsOf<T>, first));
}

/// Text is slow to cross, and a level may have thousands of records. `name` must be a constant.
const val& constant_text(std::string_view name);

template <class T>
val to_js(const T& value) {
  if constexpr (Record<T>) {
    val object = val::object();
    for_each_field(value,
                   [&](std::string_view name, const auto& field) { object.set(constant_text(name), to_js(field)); });
    return object;
  } else if constexpr (Vector<T>) {
    if constexpr (Flat<typename T::value_type>) {
      return view_of(value).template call<val>("slice");
    } else {
      val array = val::array();
      for (size_t i = 0; i < value.size(); ++i) array.set(i, to_js(value[i]));
      return array;
    }
  } else if constexpr (Optional<T>) {
    return value ? to_js(*value) : val::undefined();
  } else if constexpr (Point<T>) {
    val point = val::object();
    point.set(constant_text("x"), value.x);
    point.set(constant_text("y"), value.y);
    point.set(constant_text("z"), value.z);
    return point;
  } else if constexpr (NamedEnum<T>) {
    return constant_text(name_of(value));
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return value.empty() ? constant_text("") : val(std::string(value));
  } else if constexpr (std::is_arithmetic_v<T> && !std::same_as<T, bool>) {
    return val(static_cast<double>(value));
  } else {
    return val(value);
  }
}

template <class T>
void from_js(const val& from, T& value) {
  if (from.isUndefined() || from.isNull()) return;
  if constexpr (Record<T>) {
    for_each_field(value, [&](std::string_view name, auto& field) { from_js(from[constant_text(name)], field); });
  } else if constexpr (Vector<T>) {
    const auto length = from[constant_text("length")].as<uint32_t>();
    if constexpr (Flat<typename T::value_type>) {
      constexpr size_t kElements = kElementsOf<typename T::value_type>;
      if (length % kElements != 0) fail(Fault::bad_input, "an array of positions must hold three numbers for each.");
      value.resize(length / kElements);
      view_of(value).template call<void>("set", from);
    } else {
      value.resize(length);
      for (uint32_t i = 0; i < length; ++i) from_js(from[i], value[i]);
    }
  } else if constexpr (Optional<T>) {
    from_js(from, value.emplace());
  } else if constexpr (Point<T>) {
    from_js(from[constant_text("x")], value.x);
    from_js(from[constant_text("y")], value.y);
    from_js(from[constant_text("z")], value.z);
  } else if constexpr (NamedEnum<T>) {
    const auto name = from.as<std::string>();
    const auto named = enum_named<T>(name);
    if (!named) fail(Fault::bad_input, '"', name, "\" is not one of the choices.");
    value = *named;
  } else if constexpr (std::same_as<T, Progress>) {
    value = Progress([from](std::string_view stage, double done) {
      if (from(std::string(stage), done).strictlyEquals(constant_text("cancel"))) throw Cancelled();
    });
  } else if constexpr (std::is_integral_v<T> && !std::same_as<T, bool>) {
    const auto number = from.as<double>();
    const bool fits = number >= static_cast<double>(std::numeric_limits<T>::min()) &&
                      number <= static_cast<double>(std::numeric_limits<T>::max());
    if (!fits) fail(Fault::bad_input, "the number ", number, " is out of range.");
    value = static_cast<T>(number);
  } else {
    value = from.as<T>();
  }
}

}  // namespace playheat::js

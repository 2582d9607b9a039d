// Makes C++ functions into calls of the module. Each also reports the shapes of its arguments and result, from which
// tools/setup/types.mjs writes the TypeScript types.
#pragma once

#include <emscripten/bind.h>

#include <span>

#include "base/lists.h"
#include "convert.h"

namespace playheat::js {

/// What holds an argument of type `T` for the length of a call.
template <class T>
struct Owner : std::type_identity<T> {};
template <>
struct Owner<std::string_view> : std::type_identity<std::string> {};
template <class T>
struct Owner<std::span<const T>> : std::type_identity<std::vector<T>> {};
template <class T>
using Owned = typename Owner<std::remove_cvref_t<T>>::type;

using ShapeOf = val (*)();
/// `names` are those of the `parts`, or of an enum's values, with commas between.
val shape(const char* kind, const char* name = "", std::string_view names = "",
          std::initializer_list<ShapeOf> parts = {});

template <class T>
[[clang::minsize]] val shape_of() {
  if constexpr (Record<T>) {
    return []<class... Fields>(std::tuple<Fields&...>*, const char* name) {
      return shape("record", name, T::kFieldNames, {shape_of<Fields>...});
    }(static_cast<decltype(std::declval<T&>().fields())*>(nullptr), __PRETTY_FUNCTION__);
  } else if constexpr (NamedEnum<T>) {
    return shape("enum", __PRETTY_FUNCTION__, joined(all_names<T>()));
  } else if constexpr (Vector<T>) {
    if constexpr (Flat<typename T::value_type>) {
      const auto array = view_of(T{})["constructor"]["name"].template as<std::string>();
      return shape("flat", array.c_str(), "", {shape_of<typename T::value_type>});
    } else {
      return shape("array", "", "", {shape_of<typename T::value_type>});
    }
  } else if constexpr (Optional<T>) {
    return shape("optional", "", "", {shape_of<typename T::value_type>});
  } else {
    return shape(Point<T>                                   ? "Vec3"
                 : std::same_as<T, Progress>                ? "Progress"
                 : std::same_as<T, bool>                    ? "boolean"
                 : std::is_arithmetic_v<T>                  ? "number"
                 : std::convertible_to<T, std::string_view> ? "string"
                 : std::is_void_v<T>                        ? "void"
                                                            : "unknown");
  }
}

/// Throws the C++ exception in flight as a JavaScript Error with a `fault`. Call it from a catch block.
[[noreturn]] void throw_to_js();

template <class T>
T argument(const val& from) {
  T value{};
  from_js(from, value);
  return value;
}

template <auto kFunction>
struct Exposed;

template <class Result, class... Arguments, Result (*kFunction)(Arguments...)>
struct Exposed<kFunction> {
  /// Takes the arguments as one array, since Embind lets none be left out.
  static val call(const val& values) {
    const auto run = [&]<size_t... kAt>(std::index_sequence<kAt...>) -> Result {
      return kFunction(argument<Owned<Arguments>>(values[kAt])...);
    };
    try {
      if constexpr (std::is_void_v<Result>) {
        run(std::index_sequence_for<Arguments...>());
        return val::undefined();
      } else {
        return to_js(run(std::index_sequence_for<Arguments...>()));
      }
    } catch (const std::exception&) {
      throw_to_js();
    }
  }

  static val describe(const char* name, const char* parameters) {
    return shape("call", name, parameters, {shape_of<std::remove_cvref_t<Result>>, shape_of<Owned<Arguments>>...});
  }
};

struct Call {
  const char *name, *parameters;
  val (*run)(const val& values);
  val (*describe)(const char* name, const char* parameters);
};
void add_call(const Call& call);

/// Use it inside EMSCRIPTEN_BINDINGS, under a /// comment for the API's users. `parameters` are named as in
/// "level, options?", where the second may be left out.
template <auto kFunction>
void expose(const char* name, const char* parameters = "") {
  add_call({name, parameters, &Exposed<kFunction>::call, &Exposed<kFunction>::describe});
}

}  // namespace playheat::js

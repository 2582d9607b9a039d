#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>

#include "base/record.h"

namespace playheat {

/// 0, 1, 2 and so on.
inline std::vector<uint32_t> indices(size_t count) {
  std::vector<uint32_t> all(count);
  std::iota(all.begin(), all.end(), 0U);
  return all;
}

/// The indices of `values` in the order that sorts them. Equals keep their order.
template <class Before = std::less<>>
std::vector<uint32_t> order_of(const auto& values, Before before = {}) {
  std::vector<uint32_t> order = indices(values.size());
  std::ranges::stable_sort(order, before, [&](uint32_t i) { return values[i]; });
  return order;
}

/// Sorted, and each once.
template <class T>
std::vector<T> distinct(std::vector<T> values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

template <NamedEnum E>
std::vector<std::string> all_names() {
  constexpr auto kNames = enum_names(E{});
  return {kNames.begin(), kNames.end()};
}

}  // namespace playheat

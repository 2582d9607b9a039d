#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

namespace playheat {

/// Sorted, and each once. The first number of each is below `limit` and shared by few, so they are sorted by counting.
template <size_t kSize>
auto distinct_by_first(const std::vector<std::array<uint32_t, kSize>>& items, size_t limit) {
  std::vector<uint32_t> next(limit + 1);
  for (const auto& item : items) ++next[item[0] + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<std::array<uint32_t, kSize>> sorted(items.size());
  for (const auto& item : items) sorted[next[item[0]]++] = item;
  for (size_t i = 0; i < limit; ++i) std::sort(sorted.begin() + (i == 0 ? 0 : next[i - 1]), sorted.begin() + next[i]);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  return sorted;
}

}  // namespace playheat

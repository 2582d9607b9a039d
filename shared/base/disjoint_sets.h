#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace playheat {

/// Sets of items that merge.
class DisjointSets {
 public:
  explicit DisjointSets(size_t count);

  uint32_t root(uint32_t item);
  void join(uint32_t a, uint32_t b);
  /// The sets of the chosen items, each in order, in order of their first items.
  std::vector<std::vector<uint32_t>> groups(const std::function<bool(uint32_t)>& chosen);

 private:
  std::vector<uint32_t> parents_;
};

}  // namespace playheat

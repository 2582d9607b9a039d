#include "base/disjoint_sets.h"

#include <numeric>

namespace playheat {

DisjointSets::DisjointSets(size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

uint32_t DisjointSets::root(uint32_t item) {
  while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
  return item;
}

void DisjointSets::join(uint32_t a, uint32_t b) {
  a = root(a);
  b = root(b);
  parents_[std::max(a, b)] = std::min(a, b);
}

std::vector<std::vector<uint32_t>> DisjointSets::groups(const std::function<bool(uint32_t)>& chosen) {
  constexpr uint32_t kNoGroup = ~0U;
  std::vector<std::vector<uint32_t>> found;
  std::vector<uint32_t> group_of(parents_.size(), kNoGroup);
  for (uint32_t item = 0; item < parents_.size(); ++item) {
    if (!chosen(item)) continue;
    uint32_t& group = group_of[root(item)];
    if (group == kNoGroup) {
      group = static_cast<uint32_t>(found.size());
      found.emplace_back();
    }
    found[group].push_back(item);
  }
  return found;
}

}  // namespace playheat

#include "features/floor_tree.h"

#include <algorithm>
#include <bit>

#include "base/random.h"

namespace playheat {
namespace {

constexpr uint32_t kNegative = 1U << 31;

}  // namespace

struct FloorTree::Entry {
  std::array<uint32_t, 3> cube;  ///< How many cells from the origin, and on which side.
  uint32_t point;
};

FloorTree::FloorTree(const FloorPlan& floor) : nodes(1), leaf_of_point_(floor.size()) {
  std::vector<Entry> entries(floor.size());
  for (uint32_t point = 0; point < floor.size(); ++point) {
    // Floors are often at round heights, where rounding would decide their cube.
    const Vec3 cells = raised(floor.points[point] / floor.spacing, 0.37F);
    const auto cube = [&](int axis) {
      return static_cast<uint32_t>(std::min(std::abs(cells[axis]), 1e9F)) | (cells[axis] < 0 ? kNegative : 0);
    };
    entries[point] = {{cube(0), cube(1), cube(2)}, point};
  }
  nodes.reserve(floor.size() / 2);
  fill(0, entries, floor);
}

void FloorTree::fill(uint32_t node, std::span<Entry> entries, const FloorPlan& floor) {
  Node own;
  Box box;
  uint32_t differences = 0;
  double area = 0;
  for (const auto& [cube, point] : entries) {
    for (int axis = 0; axis < 3; ++axis) differences |= cube[axis] ^ entries[0].cube[axis];
    box.add(floor.points[point]);
    area += floor.areas[point];
    leaf_of_point_[point] = node;
  }
  // Its place among nodes of its size. The axis along which it is further out goes first, whichever that is.
  const int size = std::min<int>(std::bit_width(differences | 1U), 31);
  const auto place = [&](int axis) { return uint64_t{(entries[0].cube[axis] & ~kNegative) >> size}; };
  const int major = place(0) > place(2) ? 0 : 2, minor = 2 - major;
  // A leaf is two cells wide.
  if (differences < 2) {
    std::ranges::sort(entries, {}, [&](const Entry& entry) {
      return std::array{entry.cube[1], entry.cube[major], entry.cube[minor]};
    });
  } else {
    const uint32_t bit = std::bit_floor(differences);
    std::vector<std::span<Entry>> parts{entries};
    for (const int axis : {1, major, minor}) {
      for (size_t i = parts.size(); i-- > 0;) {
        const std::span<Entry> high(
            std::ranges::partition(parts[i], [&](const Entry& entry) { return (entry.cube[axis] & bit) == 0; }));
        if (high.empty() || high.size() == parts[i].size()) continue;
        parts[i] = parts[i].first(parts[i].size() - high.size());
        parts.push_back(high);
      }
    }
    own.first_child = static_cast<uint32_t>(nodes.size());
    own.children = static_cast<uint32_t>(parts.size());
    nodes.resize(nodes.size() + parts.size());
    for (uint32_t i = 0; i < parts.size(); ++i) fill(own.first_child + i, parts[i], floor);
  }
  // Each node has its own order, or a viewer would sample the same corner of them all.
  const size_t shuffle = Random(place(major) << 32U | place(minor), size).below(kSamples);
  double passed = 0;
  for (size_t sample = 0, i = 0; sample < kSamples; ++sample) {
    // Not quite the middles, where equal cells meet and rounding would decide.
    const double wanted = area * (static_cast<double>(sample) + 0.4871) / kSamples;
    while (i + 1 < entries.size() && passed + floor.areas[entries[i].point] < wanted)
      passed += floor.areas[entries[i++].point];
    own.samples[sample ^ shuffle] = entries[i].point;
  }
  own.centre = box.centre();
  own.half = box.size() / 2;
  own.area = static_cast<float>(area);
  nodes[node] = own;
}

std::vector<float> FloorTree::sums(std::span<const float> values) const {
  std::vector<float> sums(nodes.size());
  for (size_t point = 0; point < values.size(); ++point) sums[leaf_of_point_[point]] += values[point];
  for (size_t node = nodes.size(); node-- > 0;) {
    for (uint32_t i = 0; i < nodes[node].children; ++i) sums[node] += sums[nodes[node].first_child + i];
  }
  return sums;
}

}  // namespace playheat

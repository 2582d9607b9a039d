// A floor plan as the grid that it was laid on.
#pragma once

#include <array>

#include "floor/floor_plan.h"
#include "floor/graph.h"

namespace playheat {

/// A square of the plan. `x` and `z` count cells of its own width.
struct GridCell {
  static constexpr int32_t kFarthest = 1 << 26;
  static constexpr int32_t kCoarsest = 15;

  int32_t x = 0, z = 0;
  int32_t coarseness = 0;

  bool operator==(const GridCell&) const = default;
  GridCell beside(int32_t dx, int32_t dz) const { return {x + dx, z + dz, coarseness}; }
  GridCell parent() const { return {x >> 1, z >> 1, coarseness + 1}; }
  uint64_t key() const {
    return static_cast<uint64_t>(coarseness) << 58U | static_cast<uint64_t>(x + 2 * kFarthest) << 29U |
           static_cast<uint64_t>(z + 2 * kFarthest);
  }
};

GridCell grid_cell(Vec3 place, float spacing, int32_t coarseness);
inline GridCell grid_cell(const FloorPlan& floor, uint32_t point) {
  return grid_cell(floor.points[point], floor.spacing, floor.coarseness[point]);
}

/// Which points each cell holds. They are consecutive.
class CellTable {
 public:
  struct Stack {
    uint32_t begin = 0, end = 0;
    uint32_t size() const { return end - begin; }
    bool holds(uint32_t point) const { return point >= begin && point < end; }
  };

  /// Points must be added in order.
  void add(GridCell cell, uint32_t point);
  Stack at(GridCell cell) const { return slots_[slot_of(cell.key())].stack; }
  /// Whether any cell is that coarse or coarser.
  bool reaches(int32_t coarseness) const { return used_coarseness_ >> coarseness != 0; }

  /// Calls `visit(cell, stack)` for `centre` and each cell that touches it, if it has points. Touching cells differ in
  /// width by a factor of two at most.
  void visit_around(GridCell centre, auto&& visit) const {
    for (int32_t change = -1; change <= 1; ++change) {
      const int32_t coarseness = centre.coarseness + change;
      if (coarseness < 0 || (used_coarseness_ >> coarseness & 1U) == 0) continue;
      const auto scaled = [&](int32_t halves) { return halves >> (change + 1); };
      for (int32_t z = scaled(2 * centre.z - 1); z <= scaled(2 * centre.z + 2); ++z) {
        for (int32_t x = scaled(2 * centre.x - 1); x <= scaled(2 * centre.x + 2); ++x) {
          const GridCell cell{x, z, coarseness};
          if (const Stack stack = at(cell); stack.size() > 0) visit(cell, stack);
        }
      }
    }
  }

 private:
  /// No cell's key is 0, which marks a free slot.
  struct Slot {
    uint64_t key = 0;
    Stack stack;
  };

  /// The slot that holds `key`, or the free one that would.
  size_t slot_of(uint64_t key) const {
    size_t slot = key * 0x9e3779b97f4a7c15U >> 32U & (slots_.size() - 1);
    while (slots_[slot].key != key && slots_[slot].key != 0) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  /// Open addressing, a power of two long and at most half full: painting a cell looks up some thirty others.
  std::vector<Slot> slots_ = std::vector<Slot>(64);
  size_t cell_count_ = 0;
  uint32_t used_coarseness_ = 0;
};

/// FloorPlan::walks, with an edge each way.
Graph walk_graph(size_t point_count, std::span<const uint32_t> walks);

/// A place's value as a weighted mean of floor points' values. The heaviest comes first, and the weights add up to 1.
struct Blend {
  static constexpr size_t kPoints = 4;
  std::array<uint32_t, kPoints> points;
  std::array<float, kPoints> weights;
};

/// Interpolates between the centres of cells, but only those that a walk joins.
class FloorBlender {
 public:
  explicit FloorBlender(const FloorPlan& floor);

  /// `place` is in or beside the cell of `point`, and on its side of any wall.
  Blend at(Vec3 place, uint32_t point) const;
  const Graph& walks() const { return walks_; }

 private:
  struct Centre {
    float x, z, per_width;
  };

  std::vector<Centre> centres_;
  Graph walks_;
};

/// Points with no value are left out, and the result is NaN if they have most of the weight.
float blended(const uint32_t* points, const float* weights, const std::vector<float>& values);

}  // namespace playheat

// Parallel rays from a packet of origins, traced as one beam. Boxes are culled against the whole packet and then
// against its blocks, each at the cost of one ray, and only the (block, triangle) pairs that remain are tested ray by
// ray. Culling is conservative and the triangle test is the single ray's, so the distances are the same bits.
#pragma once

#include "geometry/packet.h"
#include "geometry/trace_ray.h"

namespace playheat::bvh {

template <class Floats>
class Beam {
 public:
  Beam(const Packet& packet, const RayDirection& along, float reach)
      : packet_(packet),
        along_(along),
        times_(times_of<Floats>(along, [&](int side, int axis) { return packet.bounds[side][axis]; })),
        reach_(reach) {
    for (size_t i = 0; i < kPacketSize; i += kLanes) {
      const auto origin = along.project([&](int axis) { return load(packet.origins[axis] + i); });
      origin.u.store_aligned(origins_.u + i);
      origin.v.store_aligned(origins_.v + i);
      origin.depth.store_aligned(origins_.depth + i);
      Floats(reach).store_aligned(distances_ + i);
    }
    for (size_t block = 0; block < kBlocks; block += kLanes) {
      const auto times =
          times_of<Floats>(along, [&](int side, int axis) { return load(packet.block_bounds[side][axis] + block); });
#pragma GCC unroll 3
      for (int axis = 0; axis < 3; ++axis) {
        times.first[axis].store_aligned(block_times_.first[axis] + block);
        times.last[axis].store_aligned(block_times_.last[axis] + block);
      }
      Floats(reach).store_aligned(block_reaches_ + block);
    }
    if (packet.size < kPacketSize) {
      // With less than no reach, a ray enters nothing.
      for (size_t i = packet.size; i < kPacketSize; ++i) distances_[i] = -1;
      update_reaches();
    }
  }

  void trace(const Tree& tree) {
    // Here a waiting child is its parent's index times kWidth plus its place, because its box is needed again.
    Waiting stack[kStackSize];
    Waiting* top = stack;
    push_children(tree, 0, top);
    while (top != stack) {
      --top;
      const Node& parent = tree.nodes[top->child / kWidth];
      const uint32_t place = top->child % kWidth, child = parent.children[place];
      const auto box =
          times_of<Floats>(along_, [&](int side, int axis) { return Floats(parent.bounds[side][axis][place]); });
      const uint32_t blocks = blocks_entering(box);
      if (blocks == 0) continue;
      if (child & kLeafBit) {
        shorten(tree.leaves[child & ~kLeafBit], blocks);
      } else if (parent.areas[place] < packet_.block_area * kFineDetail) {
        trace_singly(tree, child, box, blocks);
      } else {
        push_children(tree, child, top);
      }
    }
  }

  float distance(size_t ray) const { return std::abs(distances_[ray]); }

 private:
  static constexpr size_t kLanes = Floats::size;
  /// A branch whose box has less surface than this many blocks holds more triangles than rays that come near it.
  static constexpr float kFineDetail = 3;

  static Floats load(const float* from) { return Floats::load_aligned(from); }

  [[gnu::always_inline]] void push_children(const Tree& tree, uint32_t node, Waiting*& top) const {
    alignas(32) float entries[kWidth];
    const Waiting* first = top;
    uint32_t entered = enter_children<Floats>(tree.nodes[node], along_, times_, reach_, entries);
    for (; entered != 0; entered &= entered - 1) {
      const int i = std::countr_zero(entered);
      push_in_order(first, top, {node * kWidth + i, entries[i]});
    }
  }

  /// `pick(row)` takes one block, or a batch of blocks, from a row that has them all.
  template <class Pick>
  Times<Floats> block_times(Pick pick) const {
    const auto& [first, last] = block_times_;
    return {{pick(first[0]), pick(first[1]), pick(first[2])}, {pick(last[0]), pick(last[1]), pick(last[2])}};
  }

  uint32_t blocks_entering(const Times<Floats>& box) const {
    uint32_t blocks = 0;
#pragma GCC unroll 2
    for (size_t block = 0; block < kBlocks; block += kLanes) {
      const auto pick = [&](const float* row) { return load(row + block); };
      blocks |= enter(box, block_times(pick), pick(block_reaches_)).entered.mask() << block;
    }
    return blocks;
  }

  /// Bit `block * kWidth + triangle` is set if the block can reach the triangle's box.
  uint64_t pairs_in(const Leaf& leaf, uint32_t blocks) const {
    Times<Floats> boxes[kWidth / kLanes];
    uint64_t used = 0;
#pragma GCC unroll 2
    for (size_t lane = 0; lane < kWidth; lane += kLanes) {
      Times<Floats>& box = boxes[lane / kLanes];
#pragma GCC unroll 3
      for (int axis = 0; axis < 3; ++axis) {
        const auto time = [&](int corner) { return load(leaf.corners[corner][axis] + lane) * along_.inverse[axis]; };
        const float slack = leaf.slack * std::abs(along_.inverse[axis]);
        box.first[axis] = lesser(lesser(time(0), time(1)), time(2)) - slack;
        box.last[axis] = greater(greater(time(0), time(1)), time(2)) + slack;
      }
      used |= (box.first[0] <= box.last[0]).mask() << lane;
    }
    uint64_t pairs = 0;
    for (; blocks != 0; blocks &= blocks - 1) {
      const int block = std::countr_zero(blocks);
      const auto pick = [&](const float* row) { return Floats(row[block]); };
      uint64_t triangles = 0;
#pragma GCC unroll 2
      for (size_t lane = 0; lane < kWidth; lane += kLanes) {
        triangles |= enter(boxes[lane / kLanes], block_times(pick), pick(block_reaches_)).entered.mask() << lane;
      }
      pairs |= (triangles & used) << (block * kWidth);
    }
    return pairs;
  }

  void shorten(const Leaf& leaf, uint32_t blocks) {
    uint64_t pairs = pairs_in(leaf, blocks);
    if (pairs == 0) return;
    alignas(32) float terms[kTerms][kWidth];
#pragma GCC unroll 2
    for (size_t lane = 0; lane < kWidth; lane += kLanes) {
      const auto projected = project_triangles<Floats>(leaf, lane, along_);
#pragma GCC unroll 13
      for (int term = 0; term < kTerms; ++term) projected[term].store_aligned(terms[term] + lane);
    }
    for (; pairs != 0; pairs &= pairs - 1) {
      const unsigned pair = std::countr_zero(pairs), triangle = pair % kWidth, first = pair / kWidth * kBlockSize;
#pragma GCC unroll 2
      for (size_t lane = 0; lane < kBlockSize; lane += kLanes) {
        const size_t i = first + lane;
        const Projected<Floats> origins{load(origins_.u + i), load(origins_.v + i), load(origins_.depth + i)};
        const auto [hit, distance] =
            cross_triangle(origins, along_, [&](Term term) { return Floats(terms[term][triangle]); });
        const Floats nearest = load(distances_ + i);
        xsimd::select(hit & (distance < nearest), distance, nearest).store_aligned(distances_ + i);
      }
    }
    update_reaches();
  }

  /// Sends each ray that enters `box` down the branch on its own.
  void trace_singly(const Tree& tree, uint32_t branch, const Times<Floats>& box, uint32_t blocks) {
    uint64_t rays = 0;
    for (; blocks != 0; blocks &= blocks - 1) {
      const size_t first = std::countr_zero(blocks) * kBlockSize;
      for (size_t i = first; i < first + kBlockSize; i += kLanes) {
        const float margin[2] = {-packet_.slack, packet_.slack};
        const auto bound = [&](int side, int axis) { return load(packet_.origins[axis] + i) + margin[side]; };
        rays |= enter(box, times_of<Floats>(along_, bound), load(distances_ + i)).entered.mask() << i;
      }
    }
    if (rays == 0) return;
    for (; rays != 0; rays &= rays - 1) {
      const int i = std::countr_zero(rays);
      const Ray<Floats> ray({packet_.origins[0][i], packet_.origins[1][i], packet_.origins[2][i]}, along_);
      distances_[i] = ray.nearest_hit(tree, branch, distances_[i]).distance;
    }
    update_reaches();
  }

  /// A block need look no further than its longest ray, and the beam no further than its longest block.
  void update_reaches() {
    Floats longest(0.0F);
#pragma GCC unroll 2
    for (size_t block = 0; block < kBlocks; block += kLanes) {
      Floats rows[kLanes];
#pragma GCC unroll 8
      for (size_t row = 0; row < kLanes; ++row) {
        const float* rays = distances_ + (block + row) * kBlockSize;
        rows[row] = kLanes == kBlockSize ? load(rays) : greater(load(rays), load(rays + kBlockSize - kLanes));
      }
      const Floats reaches = greatest_of_each(rows);
      reaches.store_aligned(block_reaches_ + block);
      longest = greater(longest, reaches);
    }
    reach_ = greatest(longest);
  }

  const Packet& packet_;
  const RayDirection along_;
  const Times<Floats> times_;
  alignas(32) Projected<float[kPacketSize]> origins_;
  alignas(32) float distances_[kPacketSize];
  alignas(32) Times<float[kBlocks]> block_times_;
  alignas(32) float block_reaches_[kBlocks];
  float reach_;
};

}  // namespace playheat::bvh

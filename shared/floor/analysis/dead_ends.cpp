#include "floor/analysis/dead_ends.h"

#include <numeric>

#include "floor/analysis/blocks.h"

namespace playheat {
namespace {

/// Of the whole floor. More is a wing of the level.
constexpr float kLargestShare = 0.25F;
/// In square player heights. Less is a corner or a niche.
constexpr float kLeastArea = 6;
constexpr size_t kMostBlocks = 80;

class NeckSearch {
 public:
  explicit NeckSearch(const Site& site)
      : blocks(floor_blocks(site.floor, 4, 4000)),
        dead(blocks.size()),
        neighbours_(blocks.size()),
        visits_(blocks.size()) {
    for (uint32_t point = 0; point < site.floor.size(); ++point) {
      for (const Edge& edge : site.graph.from(point)) {
        const uint32_t a = blocks.of_point[point], b = blocks.of_point[edge.to];
        if (a == b || std::ranges::find(neighbours_[a], b) != neighbours_[a].end()) continue;
        neighbours_[a].push_back(b);
        neighbours_[b].push_back(a);
      }
    }
    least_ = kLeastArea * site.player.height * site.player.height;
    largest_ = kLargestShare * std::accumulate(blocks.areas.begin(), blocks.areas.end(), 0.0F);
    // A neck may straddle the line between two blocks.
    for (uint32_t a = 0; a < blocks.size(); ++a) {
      for (const uint32_t b : neighbours_[a]) {
        if (b > a) try_neck(a, b);
      }
    }
  }

  Blocks blocks;
  std::vector<bool> dead;

 private:
  void try_neck(uint32_t a, uint32_t b) {
    const uint32_t first_visit = visit_ + 1;
    for (const uint32_t side : {a, b}) {
      for (const uint32_t start : neighbours_[side]) {
        if (start == a || start == b || visits_[start] >= first_visit) continue;
        if (!is_cut_off(start, a, b, first_visit)) continue;
        for (const uint32_t block : found_) dead[block] = true;
      }
    }
  }

  /// Meeting an earlier search of the same neck means that this is part of what that one found too large.
  bool is_cut_off(uint32_t start, uint32_t a, uint32_t b, uint32_t first_visit) {
    found_ = {start};
    visits_[start] = ++visit_;
    float area = 0;
    for (size_t i = 0; i < found_.size(); ++i) {
      area += blocks.areas[found_[i]];
      if (area > largest_ || found_.size() > kMostBlocks) return false;
      for (const uint32_t next : neighbours_[found_[i]]) {
        if (next == a || next == b || visits_[next] == visit_) continue;
        if (visits_[next] >= first_visit) return false;
        visits_[next] = visit_;
        found_.push_back(next);
      }
    }
    return area >= least_;
  }

  std::vector<std::vector<uint32_t>> neighbours_;
  std::vector<uint32_t> visits_, found_;
  uint32_t visit_ = 0;
  float least_, largest_;
};

}  // namespace

std::vector<std::vector<uint32_t>> dead_ends(const Site& site) {
  const NeckSearch search(site);
  auto groups = walkable_groups(site.floor, [&](uint32_t point) { return search.dead[search.blocks.of_point[point]]; });
  std::erase_if(groups, [&](const std::vector<uint32_t>& points) {
    return patch_of(points, site.floor.points, site.floor.areas).area <
           kLeastArea * site.player.height * site.player.height;
  });
  return groups;
}

}  // namespace playheat

#include "floor/nearest_points.h"

#include <nanoflann.hpp>

namespace playheat {
namespace {

/// What nanoflann collects results in. Its names are nanoflann's, and its distances are squared.
template <class Offer>
struct Search {
  float limit;
  const float& best;
  Offer offer;

  /// Rounding must not hide a tie, which goes to the lower point.
  float worstDist() const { return 1.001F * std::min(limit, best) + 1e-9F; }  // NOLINT(readability-identifier-naming)
  bool addPoint(float /*distance*/, uint32_t item) {                          // NOLINT(readability-identifier-naming)
    offer(item);
    return true;
  }
  bool full() const { return true; }
  void sort() {}
};

}  // namespace

struct NearestPoints::Tree {
  float slack = 0;  ///< A wide cell's point counts as near all of its cell.
  std::vector<Vec3> places;
  std::vector<uint32_t> points;

  size_t kdtree_get_point_count() const { return places.size(); }
  float kdtree_get_pt(size_t item, size_t axis) const { return places[item][static_cast<int>(axis)]; }
  bool kdtree_get_bbox(auto& /*box*/) const { return false; }

  nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Tree>, Tree, 3> index{3, *this};
};

NearestPoints::NearestPoints(const FloorPlan& plan) {
  for (uint32_t point = 0; point < plan.size(); ++point) {
    while (trees_.size() <= plan.coarseness[point]) trees_.push_back(std::make_shared<Tree>());
    Tree& tree = *trees_[plan.coarseness[point]];
    tree.slack = 0.71F * (plan.cell_width(point) - plan.spacing);
    tree.places.push_back(plan.points[point]);
    tree.points.push_back(point);
  }
  for (const auto& tree : trees_) tree->index.buildIndex();
}

uint32_t NearestPoints::nearest(Vec3 place, Reach reach, float least_sideways) const {
  std::pair best(kInfinity, kNoPoint);
  for (const auto& tree : trees_) {
    const float radius = reach.sideways + tree->slack, rise = std::max(reach.above, reach.below) + tree->slack;
    const auto offer = [&](uint32_t item) {
      const Vec3 offset = tree->places[item] - place;
      const float squared = offset.x * offset.x + offset.z * offset.z;
      if (squared < least_sideways * least_sideways || squared > radius * radius) return;
      if (offset.y > reach.above + tree->slack || -offset.y > reach.below + tree->slack) return;
      best = std::min(best, {squared + offset.y * offset.y, tree->points[item]});
    };
    Search<decltype(offer)> search{radius * radius + rise * rise, best.first, offer};
    tree->index.findNeighbors(search, std::array{place.x, place.y, place.z}.data());
  }
  return best.second;
}

}  // namespace playheat

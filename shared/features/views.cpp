#include "features/views.h"

#include "base/parallel.h"
#include "geometry/viewpoint.h"

namespace playheat {
namespace {

/// How closely viewers look. Their neighbours make up for the rest, so one with less floor looks less closely.
struct Care {
  int cells;            ///< A viewer's width.
  float widest;         ///< A target looks at most this wide, in radians.
  float largest_share;  ///< Its area is at most this share of what is seen nearer by, so no one ray counts for much,
  float narrowest;      ///< unless it looks narrower than this, which bounds the work of a viewer who sees little.
};
constexpr Care kFullCare{3, 1, 0.06F, 0.07F}, kLargeFloorCare{4, 1.4F, 0.15F, 0.2F};
constexpr size_t kMostWithFullCare = 50'000;

/// One viewer's search, outwards. What it has seen so far sets how finely it looks further on.
class Look {
 public:
  Look(const Site& site, const Views& views, size_t viewer, Care care, std::vector<uint32_t>& seen)
      : nodes_(views.targets.nodes),
        points_(site.floor.points),
        feet_(site.floor.points[views.viewers.middles[viewer]]),
        eye_height_(site.player.eye_height),
        viewpoint_(site.sight, raised(feet_, eye_height_)),
        seen_(seen),
        care_(care) {
    // Neighbours use samples that are far apart, so that a blur averages their errors out.
    const auto place_in_four = [width = views.viewers.widths[viewer]](float coordinate) {
      return static_cast<size_t>(std::fmod(coordinate / width, 4.0F));
    };
    const size_t major = place_in_four(std::max(std::abs(feet_.x), std::abs(feet_.z))),
                 minor = place_in_four(std::min(std::abs(feet_.x), std::abs(feet_.z)));
    sample_ = 8 * (major % 2) + 4 * (minor % 2) + 2 * (major / 2) + minor / 2;
    const float cell = site.floor.spacing * site.floor.spacing;
    const float size = std::clamp(views.viewers.areas[viewer] / (12 * cell), 0.25F, 2.0F);
    list(0);
    std::ranges::sort(apart_);
    for (const auto& [gap, node] : apart_) {
      const float effort = size / std::clamp(area_ / (Views::kOpenCells * cell), 1.0F, 4.0F);
      largest_ = std::max(care.largest_share / effort * area_, static_cast<float>(care.cells * care.cells) * cell / 2);
      care_.narrowest = care.narrowest / std::sqrt(effort);
      look_at(node);
    }
  }

  float longest() const { return std::sqrt(longest_squared_); }

 private:
  /// Lists the largest nodes that don't look too wide.
  void list(uint32_t index) {
    const FloorTree::Node& node = nodes_[index];
    const Vec3 way = node.centre - feet_;
    if (node.children == 0 || 4 * dot(node.half, node.half) < care_.widest * care_.widest * dot(way, way)) {
      apart_.emplace_back(dot(way, way), index);
      return;
    }
    for (uint32_t i = 0; i < node.children; ++i) list(node.first_child + i);
  }

  void look_at(uint32_t index) {
    const FloorTree::Node& node = nodes_[index];
    const Vec3 way = node.centre - feet_;
    if (node.children > 0 && node.area > largest_ &&
        2 * dot(node.half, node.half) > care_.narrowest * care_.narrowest * dot(way, way)) {
      if (viewpoint_.is_in_shadow(raised(node.centre, eye_height_), node.half)) return;
      for (uint32_t i = 0; i < node.children; ++i) look_at(node.first_child + i);
      return;
    }
    const Vec3 sample = points_[node.samples[sample_]];
    if (!viewpoint_.sees(raised(sample, eye_height_))) return;
    seen_.push_back(index);
    area_ += node.area;
    longest_squared_ = std::max(longest_squared_, dot(sample - feet_, sample - feet_));
  }

  std::span<const FloorTree::Node> nodes_;
  std::span<const Vec3> points_;
  Vec3 feet_;
  float eye_height_;
  Viewpoint viewpoint_;
  std::vector<uint32_t>& seen_;
  Care care_;
  std::vector<std::pair<float, uint32_t>> apart_;
  size_t sample_;
  float area_ = 0, largest_ = 0, longest_squared_ = 0;
};

}  // namespace

Views find_views(const Site& site, const Progress& progress) {
  const Care care = budgeted_size(site.floor) > kMostWithFullCare ? kLargeFloorCare : kFullCare;
  Views views{.noise = 3 * care.largest_share};
  side_by_side(
      {[&] { views.targets = FloorTree(site.floor); }, [&] { views.viewers = small_blocks(site.floor, care.cells); }});
  views.seen.resize(views.viewers.size());
  views.longest.resize(views.viewers.size());
  parallel_stage("Finding who sees whom", progress, views.viewers.size(), 32, [&](size_t begin, size_t end) {
    std::vector<uint32_t> seen;
    for (size_t viewer = begin; viewer < end; ++viewer) {
      seen.clear();
      views.longest[viewer] = Look(site, views, viewer, care, seen).longest();
      views.seen[viewer] = seen;
    }
  });
  return views;
}

std::vector<float> Views::sums_seen(std::span<const float> values) const {
  const std::vector<float> by_target = targets.sums(values);
  std::vector<float> sums(seen.size());
  std::ranges::transform(seen, sums.begin(), [&](const std::vector<uint32_t>& own) {
    float sum = 0;
    for (const uint32_t target : own) sum += by_target[target];
    return sum;
  });
  return sums;
}

std::vector<float> Views::by_point(std::span<const float> values) const {
  std::vector<float> spread;
  spread.reserve(viewers.of_point.size());
  for (const uint32_t viewer : viewers.of_point) spread.push_back(values[viewer]);
  return spread;
}

}  // namespace playheat

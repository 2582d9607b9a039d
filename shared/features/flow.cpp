#include "features/flow.h"

#include <numeric>

#include "base/parallel.h"
#include "features/catalogue.h"
#include "features/goals.h"
#include "geometry/simd.h"

namespace playheat {
namespace {

/// In player heights: how far away someone in sight counts for half.
constexpr std::array<float, 3> kRanges{3, 8, 24};
/// Of the usual amount. Less than this is all equally quiet.
constexpr float kQuiet = 0.1F;

using Field = std::vector<float>;

/// The log of each amount over what players usually meet in an arena.
Field against_usual(Field amounts, float usual) {
  for (float& amount : amounts) amount = std::log(kQuiet + amount / usual);
  return amounts;
}

/// What is in sight of each viewer.
struct InSight {
  std::array<Field, kRanges.size()> traffic;
  Field objective_traffic;
  Field height_over;  ///< From -1, far below the traffic that it sees, to 1.
};

InSight in_sight(const RouteMap& map, const Views& views, const Traffic& traffic) {
  const Site& site = map.site;
  // As shares of the time spent in an arena of this many square player heights. A smaller level has less floor to be
  // seen on, but is somewhat more crowded.
  constexpr float kArenaArea = 2000;
  const float arena = kArenaArea * site.player.height * site.player.height;
  const float per_area = std::cbrt(std::max(arena / map.played_area, 1.0F)) / arena;
  const auto by_target = [&](Field amounts) {
    for (size_t point = 0; point < amounts.size(); ++point) amounts[point] *= site.floor.areas[point] * per_area;
    return views.targets.sums(amounts);
  };
  const Field all = by_target(traffic.all), objective = by_target(traffic.for_objectives), none(views.seen.size());
  // Packed together, since targets are visited in no order.
  struct Target {
    Vec3 place;
    float all, objective;
  };
  std::vector<Target> targets(all.size());
  for (size_t i = 0; i < all.size(); ++i)
    targets[i] = {views.targets.nodes[i].centre / site.player.height, all[i], objective[i]};
  InSight sums{{none, none, none}, none, none};
  parallel_ranges(none.size(), 256, [&](size_t begin, size_t end) {
    const Quad ranges(kRanges[0], kRanges[1], kRanges[2], kRanges[1]), squares = ranges * ranges;
    for (size_t viewer = begin; viewer < end; ++viewer) {
      const Vec3 own = site.floor.points[views.viewers.middles[viewer]] / site.player.height;
      Quad amounts(0.0F);
      float height = 0;
      for (const uint32_t index : views.seen[viewer]) {
        const Target& target = targets[index];
        const Vec3 offset = own - target.place;
        const Quad counted = quotient(Quad(target.all, target.all, target.all, target.objective) * squares,
                                      squares + dot(offset, offset));
        amounts += counted;
        height += counted.get(1) * offset.y / (2 + std::abs(offset.y));
      }
      for (size_t i = 0; i < kRanges.size(); ++i) sums.traffic[i][viewer] = amounts.get(i);
      sums.objective_traffic[viewer] = amounts.get(3);
      sums.height_over[viewer] = height / (0.01F + amounts.get(1));
    }
  });
  return sums;
}

}  // namespace

std::vector<float> flow_features(const RouteMap& map, const Traffic& traffic, const Views& views) {
  const Site& site = map.site;
  const size_t count = site.floor.size();
  std::array<Field, kFlowFeatures.size()> fields;
  auto& [here, objective_here, nearby, seen_near, seen_middle, seen_far, objective_seen, height_over, objective_walk,
         spawn_walk, kill_rate, death_rate] = fields;
  const auto on_foot = [&] {
    here = against_usual(traffic.all, kUsualTraffic);
    objective_here = against_usual(traffic.for_objectives, 0.8F);
    nearby = against_usual(blur_of(site, 3.2F)(traffic.all), 1.1F);
  };
  const auto by_sight = [&] {
    const InSight seen = in_sight(map, views, traffic);
    seen_near = views.by_point(against_usual(seen.traffic[0], 0.02F));
    seen_middle = views.by_point(against_usual(seen.traffic[1], 0.046F));
    seen_far = views.by_point(against_usual(seen.traffic[2], 0.075F));
    objective_seen = views.by_point(against_usual(seen.objective_traffic, 0.03F));
    height_over = views.by_point(seen.height_over);
  };
  const auto by_markers = [&] {
    objective_walk = spawn_walk = kill_rate = death_rate = Field(count, std::numeric_limits<float>::quiet_NaN());
    const float tick = seconds_per_tick(site);
    for (const Stop& goal : map.goals()) {
      for (size_t point = 0; goal.kind == GoalKind::objective && point < count; ++point)
        objective_walk[point] = std::fmin(objective_walk[point], static_cast<float>(goal.to.ticks[point]) * tick);
    }
    if (!map.spawn_seconds.empty()) spawn_walk = map.spawn_seconds;
    for (Field* walks : {&objective_walk, &spawn_walk}) {
      for (float& walk : *walks) walk = std::isnan(walk) ? walk : log_walk(site, walk);
    }
  };
  side_by_side({on_foot, by_sight, by_markers});
  std::vector<float> features(count * fields.size());
  for (size_t point = 0; point < count; ++point) {
    for (size_t i = 0; i < fields.size(); ++i) features[point * fields.size() + i] = fields[i][point];
  }
  return features;
}

}  // namespace playheat

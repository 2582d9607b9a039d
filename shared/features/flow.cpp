#include "features/flow.h"

#include <numeric>

#include "base/parallel.h"
#include "features/catalogue.h"
#include "floor/blur.h"

namespace playheat {
namespace {

/// In player heights: how far away someone in sight counts for half.
constexpr std::array<float, 3> kRanges{3, 8, 24};
/// Of the usual amount. Less than this is all equally quiet.
constexpr float kQuiet = 0.1F;

using Field = std::vector<float>;

/// The log of each amount over what players usually meet. Unlike the floor's own average, that barely moves when a
/// quiet room is added elsewhere.
Field against_usual(Field amounts, const Field& shares) {
  const auto usual = static_cast<float>(std::inner_product(amounts.begin(), amounts.end(), shares.begin(), 1e-20));
  for (float& amount : amounts) amount = std::log(kQuiet + amount / usual);
  return amounts;
}

/// What is in sight of each point.
struct InSight {
  std::array<Field, kRanges.size()> traffic;
  Field objective_traffic;
  Field height_over;  ///< From -1, far below the traffic that it sees, to 1.
};

InSight in_sight(const Site& site, const Views& views, const Field& shares, const Field& objective_seconds) {
  const Field all = views.by_target(shares), objective = views.by_target(objective_seconds), none(views.small.size());
  InSight sums{{none, none, none}, none, none};
  for (size_t viewer = 0; viewer < none.size(); ++viewer) {
    float weight = 0.01F;
    views.for_each_seen(viewer, [&](size_t target) {
      const Vec3 offset =
          (site.floor.points[views.targets[viewer]] - site.floor.points[views.targets[target]]) / site.player.height;
      const auto counts_within = [&](float range) { return 1 / (1 + dot(offset, offset) / (range * range)); };
      for (size_t i = 0; i < kRanges.size(); ++i) sums.traffic[i][viewer] += all[target] * counts_within(kRanges[i]);
      sums.objective_traffic[viewer] += objective[target] * counts_within(kRanges[1]);
      sums.height_over[viewer] += all[target] * counts_within(kRanges[1]) * offset.y / (2 + std::abs(offset.y));
      weight += all[target] * counts_within(kRanges[1]);
    });
    sums.height_over[viewer] /= weight;
  }
  for (Field& field : sums.traffic) field = views.by_point(field);
  return {sums.traffic, views.by_point(sums.objective_traffic), views.by_point(sums.height_over)};
}

Field log_walks(const Site& site, Field seconds) {
  // In player heights.
  constexpr float kNearby = 6, kFurthest = 170;
  for (float& walk : seconds)
    walk = std::log(1 + std::min(walk * site.player.speed / site.player.height, kFurthest) / kNearby);
  return seconds;
}

}  // namespace

std::vector<float> flow_features(const RouteMap& map, const ExpectedTime& expected, const Views& views) {
  const Site& site = map.site;
  const size_t count = site.floor.size();
  Field shares = expected.total();
  const auto total = static_cast<float>(std::accumulate(shares.begin(), shares.end(), 1e-20));
  for (float& share : shares) share /= total;

  Field to_objective(count, kInfinity);
  bool has_objectives = false;
  for (const Goal& goal : map.goals) {
    if (goal.kind != GoalKind::objective) continue;
    has_objectives = true;
    for (uint32_t point = 0; point < count; ++point)
      to_objective[point] = std::min(to_objective[point], map.seconds_to(goal, point));
  }
  // Without objectives, whatever players go for is their objective.
  const Field& objective_seconds =
      has_objectives ? expected.by_goal_kind[static_cast<size_t>(GoalKind::objective)] : shares;
  const Field unknown(count, std::numeric_limits<float>::quiet_NaN());

  std::array<Field, kFlowFeatures.size()> fields;
  auto& [here, objective_here, nearby, seen_near, seen_middle, seen_far, objective_seen, height_over, objective_walk,
         spawn_walk] = fields;
  const auto on_foot = [&] {
    const Field traffic = traffic_from(site, shares);
    here = against_usual(traffic, shares);
    nearby = against_usual(FloorBlur(site.floor, 3.2F * site.player.height)(traffic), shares);
  };
  const auto by_sight = [&] {
    const InSight seen = in_sight(site, views, shares, objective_seconds);
    seen_near = against_usual(seen.traffic[0], shares);
    seen_middle = against_usual(seen.traffic[1], shares);
    seen_far = against_usual(seen.traffic[2], shares);
    objective_seen = against_usual(seen.objective_traffic, shares);
    height_over = seen.height_over;
  };
  const auto by_markers = [&] {
    objective_here = against_usual(traffic_from(site, objective_seconds), shares);
    objective_walk = has_objectives ? log_walks(site, to_objective) : unknown;
    spawn_walk = map.spawn_seconds.empty() ? unknown : log_walks(site, map.spawn_seconds);
  };
  side_by_side({on_foot, by_sight, by_markers});
  std::vector<float> features(count * fields.size());
  for (size_t point = 0; point < count; ++point) {
    for (size_t i = 0; i < fields.size(); ++i) features[point * fields.size() + i] = fields[i][point];
  }
  return features;
}

}  // namespace playheat

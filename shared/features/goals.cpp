#include "features/goals.h"

#include <numeric>

#include "base/parallel.h"
#include "floor/blur.h"

namespace playheat {
namespace {

/// In player heights.
constexpr float kNearby = 6, kFurthest = 170;
/// Of the average. Less than this is all equally quiet.
constexpr float kLeastDensity = 0.15F;

using Field = std::vector<float>;

/// One column of the features.
class Column {
 public:
  Column(Field& features, std::string_view name)
      : first_(&features[std::ranges::find(kGoalFeatures, name) - kGoalFeatures.begin()]),
        count_(features.size() / kGoalFeatures.size()) {}

  void fill(auto&& value_at) const {
    for (uint32_t point = 0; point < count_; ++point) first_[point * kGoalFeatures.size()] = value_at(point);
  }

 private:
  float* first_;
  size_t count_;
};

void add_densities(Field& features, const RouteMap& map, const ExpectedTime& expected) {
  const FloorBlur blur = blur_of(map.site, 1);
  // Arrivals are brought to the size of the other two.
  for (const auto& [name, amounts, factor] : {std::tuple("route_time", &expected.seconds, 1.0F),
                                              {"near_route", &expected.near_route, 1.0F},
                                              {"arrivals", &expected.arrivals, 5.0F}}) {
    const Field density = blur(density_of(map, *amounts));
    Column(features, name).fill([&, factor = factor](uint32_t point) {
      return std::log(kLeastDensity + factor * density[point]);
    });
  }
}

void add_mean_walk(const Column& column, const RouteMap& map, EffortField Stop::* field, auto&& weight_of) {
  const float tick = seconds_per_tick(map.site) / map.stretch;
  const auto furthest = static_cast<int32_t>(kFurthest * map.site.player.height / map.site.player.speed / tick);
  Field sums(map.site.floor.size());
  float total = 0;
  for (size_t stop = 0; stop < map.stops.size(); ++stop) {
    const float weight = weight_of(stop);
    if (weight == 0) continue;
    total += weight;
    const int32_t* ticks = (map.stops[stop].*field).ticks.data();
    for (size_t i = 0; i < sums.size(); ++i) sums[i] += weight * static_cast<float>(std::min(ticks[i], furthest));
  }
  if (total > 0) column.fill([&](uint32_t point) { return log_walk(map.site, sums[point] / total * tick); });
}

void add_mean_walks(Field& features, const RouteMap& map, std::span<const size_t> teams, const ExpectedTime& expected) {
  const auto visits = [&](size_t stop) { return stop < map.goal_count ? expected.visits[stop] : 0; };
  add_mean_walk({features, "mean_walk_to_goals"}, map, &Stop::to, visits);
  add_mean_walk({features, "mean_walk_from_goals"}, map, &Stop::from, visits);
  add_mean_walk({features, "mean_walk_from_spawns"}, map, &Stop::from, [&](size_t stop) {
    const auto starts_here = [&](size_t team) { return std::ranges::count(map.teams[team].starts, stop) > 0; };
    return std::ranges::any_of(teams, starts_here) ? map.stops[stop].weight : 0;
  });
  add_mean_walk({features, "mean_walk_to_strong_items"}, map, &Stop::to, [&](size_t stop) {
    return static_cast<float>(std::ranges::count(map.stops[stop].members, true, &Member::strong));
  });
}

/// Nothing if there is no such marker on the floor.
std::optional<EffortField> field_to_nearest(const RouteMap& map, MarkerKind kind, auto&& named) {
  std::vector<uint32_t> points;
  for (const size_t marker : placed_markers(map.site, {kind})) {
    if (named(map.site.level.markers[marker].name)) points.push_back(map.site.marker_points[marker]);
  }
  return points.empty() ? std::nullopt : std::optional(map.effort.field_to(points));
}

void add_nearest_walks(Field& features, const RouteMap& map, std::span<const size_t> teams) {
  const Site& site = map.site;
  const float tick = seconds_per_tick(site);
  const auto add = [&](std::string_view name, MarkerKind kind, auto&& named) {
    const std::optional<EffortField> field = field_to_nearest(map, kind, named);
    if (!field) return;
    Column(features, name).fill([&](uint32_t point) {
      const float seconds = static_cast<float>(field->ticks[point]) * tick;
      // A fight is fought within a few strides of the enemy.
      const float reach = seconds * site.player.speed / site.player.height / 5;
      return kind == MarkerKind::enemy ? 1 / (1 + reach * reach) : log_walk(site, seconds);
    });
  };
  const auto any = [](std::string_view) { return true; };
  const auto of_class = [](ItemClass kind) {
    return [kind](std::string_view name) { return item_class(name) == kind; };
  };
  if (map.mode != Mode::deathmatch) add("walk_to_objective", MarkerKind::objective, any);
  Column(features, "near_enemy").fill([](uint32_t) { return 0.0F; });
  if (map.mode == Mode::campaign) add("near_enemy", MarkerKind::enemy, any);
  add("walk_to_strong_item", MarkerKind::item, is_strong_item);
  add("walk_to_armour", MarkerKind::item, of_class(ItemClass::armour));
  add("walk_to_weapon", MarkerKind::item, of_class(ItemClass::weapon));
  add("walk_to_power_up", MarkerKind::item, of_class(ItemClass::power_up));
  add("walk_to_item", MarkerKind::item, any);
  const Field& from_spawn = teams.size() == 1 ? map.teams[teams[0]].seconds : map.spawn_seconds;
  if (!from_spawn.empty())
    Column(features, "walk_from_spawn").fill([&](uint32_t point) { return log_walk(site, from_spawn[point]); });
  Column(features, "elevation").fill([&](uint32_t point) { return map.elevation(point); });
}

void add_area_seen(const Column& column, const Site& site, const Views& views, std::span<const float> point_areas) {
  Field seen = views.sums_seen(point_areas);
  for (float& area : seen) area = std::log(1 + area / (10 * site.player.height * site.player.height));
  column.fill([&](uint32_t point) { return seen[views.viewers.of_point[point]]; });
}

/// The front is the line that both sides reach at once.
void add_front(Field& features, const RouteMap& map, std::span<const size_t> teams, const Views& views) {
  const size_t own = teams.size() == 1 && teams[0] == 1 ? 1 : 0, count = map.site.floor.size();
  Field lead(count), theirs(count);
  for (size_t point = 0; point < count; ++point) {
    lead[point] = std::min(map.teams[1 - own].seconds[point], 1e4F) - std::min(map.teams[own].seconds[point], 1e4F);
    theirs[point] = map.site.floor.areas[point] * std::clamp(0.5F - lead[point], 0.0F, 1.0F);
  }
  const auto near = [&](float seconds) {
    return [&lead, seconds](uint32_t point) { return 1 / (1 + std::pow((lead[point] - seconds) / 3, 2.0F)); };
  };
  Column(features, "near_front").fill(near(0));
  if (teams.size() != 1) return;
  Column(features, "lead").fill([&](uint32_t point) { return lead[point] / std::hypot(4.0F, lead[point]); });
  Column(features, "short_of_front").fill(near(4));
  add_area_seen({features, "seen_from_other_side"}, map.site, views, theirs);
}

}  // namespace

Field density_of(const RouteMap& map, Field amounts) {
  for (size_t point = 0; point < amounts.size(); ++point)
    amounts[point] *= map.played_area / map.site.floor.areas[point];
  return amounts;
}

float log_walk(const Site& site, float seconds) {
  return std::log(1 + std::min(seconds * site.player.speed / site.player.height, kFurthest) / kNearby);
}

Field goal_features(const RouteMap& map, std::span<const size_t> teams, const ExpectedTime& expected,
                    const Views& views) {
  Field features(map.site.floor.size() * kGoalFeatures.size(), std::numeric_limits<float>::quiet_NaN());
  side_by_side({[&] { add_nearest_walks(features, map, teams); }, [&] { add_densities(features, map, expected); },
                [&] { add_mean_walks(features, map, teams, expected); },
                [&] {
                  add_area_seen({features, "exposure"}, map.site, views, map.site.floor.areas);
                  if (map.named_teams() == 2) add_front(features, map, teams, views);
                }});
  return features;
}

}  // namespace playheat

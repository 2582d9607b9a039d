#include "routes/route_map.h"

#include "base/parallel.h"
#include "floor/travel_time.h"
#include "routes/built_up.h"
#include "table/cells.h"

namespace playheat {
namespace {

/// By GoalKind.
constexpr std::array<size_t, kGoalKinds> kMostGoals{24, 64, 32};
constexpr size_t kMostStarts = 128;
/// Goals times floor points. It bounds the time and memory of a huge level.
constexpr size_t kFieldBudget = 16'000'000;

/// Joins markers within `radius` of a goal to it.
std::vector<Goal> gather_goals(const Site& site, GoalKind kind, float radius) {
  std::vector<Goal> goals;
  for (size_t i = 0; i < site.marker_points.size(); ++i) {
    const Marker& marker = site.level.markers[i];
    const uint32_t point = site.marker_points[i];
    if (point == kNoPoint || marker.kind != (kind == GoalKind::item ? MarkerKind::item : MarkerKind::objective))
      continue;
    const auto gap = [&](const Goal& goal) {
      const Vec3 a = site.floor.points[goal.point], b = site.floor.points[point];
      return ground_distance(a, b) + 3 * std::abs(a.y - b.y);
    };
    auto goal = std::ranges::min_element(goals, {}, gap);
    if (goal == goals.end() || gap(*goal) > radius) goal = goals.insert(goals.end(), Goal{kind, point});
    goal->weight += 1;
    if (kind == GoalKind::item) goal->items.emplace_back(item_name(marker.name), item_class(marker.name));
  }
  return goals;
}

std::vector<Goal> marked_goals(const Site& site, GoalKind kind, size_t most) {
  for (float radius = site.player.height;; radius *= 1.25F) {
    std::vector<Goal> goals = gather_goals(site, kind, radius);
    if (goals.size() <= most) return goals;
  }
}

/// Points that a player would go to by choice, as there is a way on from them.
std::vector<uint32_t> free_points(const Site& site, const EffortGraph& effort) {
  std::vector<uint32_t> havens = marked_points(site, MarkerKind::spawn);
  std::ranges::copy(marked_points(site, MarkerKind::objective), std::back_inserter(havens));
  havens.push_back(static_cast<uint32_t>(std::find(site.main_component.begin(), site.main_component.end(), true) -
                                         site.main_component.begin()));
  std::vector<uint32_t> points = effort.field_to(havens).order;
  std::ranges::sort(points);
  return points;
}

float elevation_of(const Site& site, uint32_t of) {
  double lower = 0, all = 0;
  for (size_t point = 0; point < site.floor.size(); ++point) {
    const float drop = (site.floor.points[of].y - site.floor.points[point].y) / site.player.height;
    lower += site.floor.areas[point] * std::clamp(0.5F + drop / 2, 0.0F, 1.0F);
    all += site.floor.areas[point];
  }
  return static_cast<float>(lower / all);
}

/// Halves the floor again and again across its longest side, and takes the middle of each part. Unlike a random
/// sample, it barely moves when the level is edited.
void spread_goals(const FloorPlan& floor, std::span<uint32_t> points, size_t count, std::vector<Goal>& goals) {
  if (count == 1 || points.size() == 1) {
    const Patch patch = patch_of(points, floor.points, floor.areas);
    goals.push_back({GoalKind::anywhere, patch.middle, patch.area});
    return;
  }
  Box box;
  double area = 0;
  for (const uint32_t point : points) {
    box.add(floor.points[point]);
    area += floor.areas[point];
  }
  // Storeys are further apart on foot than they look.
  const Vec3 size{box.size().x, 2 * box.size().y, box.size().z};
  const int axis = size.y > std::max(size.x, size.z) ? 1 : size.x >= size.z ? 0 : 2;
  std::ranges::stable_sort(points, {}, [&](uint32_t point) { return floor.points[point][axis]; });
  const size_t first_count = count / 2;
  size_t split = 0;
  for (double left = area * static_cast<double>(first_count) / static_cast<double>(count);
       left > 0 && split + 1 < points.size();)
    left -= floor.areas[points[split++]];
  spread_goals(floor, points.first(split), first_count, goals);
  spread_goals(floor, points.subspan(split), count - first_count, goals);
}

}  // namespace

const std::array<float, 64> RouteMap::kStepWeights = [] {
  std::array<float, 64> weights{};
  weights[0] = 1;
  for (size_t waste = 1; waste + 1 < weights.size(); ++waste) weights[waste] = 0.8F * weights[waste - 1];
  return weights;
}();

RouteMap::RouteMap(const Site& of) : site(of), effort_(of) {
  const size_t affordable = std::max<size_t>(kFieldBudget / site.floor.size() / kGoalKinds, 4);
  const auto most = [&](GoalKind kind) { return std::min(affordable, kMostGoals[static_cast<size_t>(kind)]); };
  for (const GoalKind kind : {GoalKind::objective, GoalKind::item}) {
    std::ranges::move(marked_goals(site, kind, most(kind)), std::back_inserter(goals));
  }
  const auto lay_fields = [&](std::vector<Goal>& some) {
    parallel_for(some.size(), [&](size_t i) {
      some[i].field = effort_.field_to({&some[i].point, 1});
      some[i].elevation = elevation_of(site, some[i].point);
    });
  };
  std::vector<Goal> unmarked;
  const std::vector<uint32_t> spawns = marked_points(site, MarkerKind::spawn);
  side_by_side({[&] {
                  std::vector<uint32_t> points = free_points(site, effort_);
                  for (Goal& goal : goals) goal.trapped = !std::ranges::binary_search(points, goal.point);
                  points = built_up_points(std::move(points), site.floor, site.index, site.sight, site.marker_points,
                                           site.player.height);
                  spread_goals(site.floor, points, most(GoalKind::anywhere), unmarked);
                  lay_fields(unmarked);
                },
                [&] { lay_fields(goals); },
                [&] {
                  if (!spawns.empty()) spawn_seconds = travel_seconds(site.graph, spawns);
                }});
  std::ranges::move(unmarked, std::back_inserter(goals));

  std::map<std::string, std::string_view> spelling;
  std::vector<std::string> spawn_teams;
  for (size_t i = 0; i < site.marker_points.size(); ++i) {
    const Marker& marker = site.level.markers[i];
    if (site.marker_points[i] == kNoPoint || marker.kind != MarkerKind::spawn) continue;
    spawn_teams.emplace_back(spelling.try_emplace(folded(marker.team), trimmed(marker.team)).first->second);
    teams[spawn_teams.back()].push_back(site.marker_points[i]);
  }
  teams.erase("");
  for (size_t i = 0, count = std::min(spawns.size(), kMostStarts); i < count; ++i) {
    starts.push_back(spawns[i * spawns.size() / count]);
    start_teams.push_back(spawn_teams[i * spawns.size() / count]);
  }
  for (const Goal& goal : goals) {
    if (spawns.empty() && goal.kind == GoalKind::anywhere) starts.push_back(goal.point);
  }
  start_teams.resize(starts.size());
}

}  // namespace playheat

#include "routes/campaign.h"

#include "base/text.h"
#include "floor/locks.h"

namespace playheat {
namespace {

bool opens(const Stop& stop, const Lock& lock) {
  return std::ranges::any_of(stop.members,
                             [&](const Member& member) { return std::ranges::count(lock.keys, member.marker) > 0; });
}

/// Keys stay apart unless there are too many, since each opens its own locks.
std::vector<Stop> errands_of(const Site& site, size_t most) {
  const std::vector<size_t> keys = placed_markers(site, {MarkerKind::key});
  std::vector<Stop> errands =
      gather_stops(site, placed_markers(site, {MarkerKind::objective}), GoalKind::objective, most);
  std::ranges::move(gather_stops(site, keys, GoalKind::objective, most), std::back_inserter(errands));
  return errands;
}

/// Of the stops that `from` reaches, the one from which most of the others can still be reached, and then the nearest.
std::optional<size_t> next_errand(std::span<const Stop> errands, const EffortField& from) {
  std::optional<size_t> next;
  std::pair<ptrdiff_t, int32_t> least;
  for (size_t i = 0; i < errands.size(); ++i) {
    const uint32_t point = errands[i].points.front();
    const auto lost = std::ranges::count_if(errands, [&](const Stop& other) { return !other.to.reaches(point); });
    const std::pair cost(lost, from.ticks[point]);
    if (from.reaches(point) && (!next || cost < least)) std::tie(next, least) = std::pair(i, cost);
  }
  return next;
}

}  // namespace

CampaignOrder order_campaign(const Site& site, const EffortGraph& open, std::span<Stop> starts, size_t most) {
  std::vector<Lock> shut = find_locks(site);
  EffortGraph graph = shut.empty() ? open : EffortGraph(site, with_shut(site.graph, shut));
  CampaignOrder order{.at_start = graph};
  std::vector<uint32_t> spawns;
  for (Stop& start : starts) {
    start.from = graph.field_from(start.points, start.beside);
    spawns.insert(spawns.end(), start.points.begin(), start.points.end());
  }
  std::vector<Stop> errands = errands_of(site, most);
  std::vector<Stop> exits = gather_stops(site, placed_markers(site, {MarkerKind::exit}), GoalKind::objective, most);
  const auto named = std::ranges::stable_partition(
      errands, [&](const Stop& stop) { return !is_exit(site.level.markers[stop.members[0].marker]); });
  std::ranges::move(named, std::back_inserter(exits));
  errands.erase(named.begin(), named.end());
  std::vector<uint32_t> exit_points;
  for (const Stop& exit : exits) exit_points.insert(exit_points.end(), exit.points.begin(), exit.points.end());
  const EffortField to_exit = open.field_to(exit_points);
  for (Stop& errand : errands) errand.to = open.field_to(errand.points);
  // Nobody goes where the level can't be finished from, if it can be finished at all.
  size_t missed = std::erase_if(
      errands, [&](const Stop& errand) { return to_exit.reaches(spawns[0]) && !to_exit.reaches(errand.points[0]); });

  EffortField from = graph.field_from(spawns);
  while (const std::optional<size_t> next = next_errand(errands, from)) {
    Stop& goal = order.goals.emplace_back(std::move(errands[*next]));
    errands.erase(errands.begin() + static_cast<ptrdiff_t>(*next));
    goal.turn = order.goals.size();
    goal.to = graph.field_to(goal.points, goal.beside);
    // A second key to the same locks is of no use.
    std::erase_if(errands, [&](const Stop& other) {
      const auto alike = [&](const Lock& lock) { return opens(goal, lock) == opens(other, lock); };
      return std::ranges::all_of(shut, alike) &&
             std::ranges::any_of(shut, [&](const Lock& lock) { return opens(other, lock); });
    });
    if (std::erase_if(shut, [&](const Lock& lock) { return opens(goal, lock); }) > 0)
      graph = EffortGraph(site, with_shut(site.graph, shut));
    from = goal.from = graph.field_from(goal.points, goal.beside);
  }
  missed += errands.size() + std::erase_if(exits, [&](const Stop& exit) { return !from.reaches(exit.points[0]); });
  const size_t last = order.goals.size() + 1;
  for (Stop& exit : exits) {
    exit.turn = last;
    exit.to = graph.field_to(exit.points, exit.beside);
    exit.from = graph.field_from(exit.points, exit.beside);
    order.goals.push_back(std::move(exit));
  }
  for (Stop& start : starts) start.turn = order.goals.empty() ? std::nullopt : std::optional<size_t>(0);
  if (missed > 0) {
    order.notices.push_back(text("The route leaves out ", missed,
                                 " of the keys, objectives and exits: a lock or a one-way drop is in the way."));
  }
  return order;
}

}  // namespace playheat

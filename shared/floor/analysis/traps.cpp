#include "floor/analysis/traps.h"

#include <map>
#include <set>

#include "base/disjoint_sets.h"
#include "floor/strong_components.h"
#include "floor/travel_time.h"

namespace playheat {
namespace {

std::vector<uint32_t> starts_of(const Site& site, const Team& team) {
  std::vector<uint32_t> starts;
  for (const size_t spawn : team.spawns) {
    if (site.marker_points[spawn] != kNoPoint) starts.push_back(site.marker_points[spawn]);
  }
  return starts;
}

/// By area alone, the ground under a floating level would win. Spawns count only where teams share a part, since a
/// ledge may hold all of one team's.
uint32_t main_of(const Site& site, std::span<const Team> teams, std::span<const uint32_t> component,
                 std::span<const double> areas) {
  std::vector<double> merits(areas.begin(), areas.end());
  for (size_t i = 0; i < site.marker_points.size(); ++i) {
    const uint32_t point = site.marker_points[i];
    if (point != kNoPoint && site.level.markers[i].kind != MarkerKind::spawn)
      merits[component[point]] += areas[component[point]];
  }
  std::map<uint32_t, std::set<const Team*>> teams_in;
  for (const Team& team : teams) {
    for (const uint32_t start : starts_of(site, team)) teams_in[component[start]].insert(&team);
  }
  for (const auto& [part, own] : teams_in) merits[part] *= own.size() > 1 ? 8 : 1;
  return static_cast<uint32_t>(std::ranges::max_element(merits) - merits.begin());
}

}  // namespace

void find_traps(Site& site) {
  const std::vector<Marker>& markers = site.level.markers;
  const Mode mode = mode_of(site.level);
  const std::vector<Team> teams = teams_of(markers, mode);
  const std::shared_ptr<const Graph> back = reversed_graph(site);
  const std::vector<uint32_t> component = *recall(site.memo, [&] { return strong_components(site.graph, *back); });
  std::vector<double> areas(site.floor.size());
  for (size_t point = 0; point < areas.size(); ++point) areas[component[point]] += site.floor.areas[point];
  const uint32_t main = main_of(site, teams, component, areas);
  for (const uint32_t part : component) site.main_component.push_back(part == main);

  std::vector<uint32_t> havens;
  for (size_t i = 0; i < markers.size() && mode == Mode::campaign; ++i) {
    if (is_exit(markers[i]) && site.marker_points[i] != kNoPoint) havens.push_back(site.marker_points[i]);
  }
  if (havens.empty()) havens = {main};
  // A team that is walled off in its own half is apart from the others, and no more trapped than they are.
  for (const Team& team : std::span(teams).first(teams.size() < 2 ? 0 : std::min<size_t>(teams.size(), 8))) {
    const std::vector<uint32_t> starts = starts_of(site, team);
    if (std::ranges::any_of(starts, [&](uint32_t start) { return site.main_component[start]; })) continue;
    const std::vector<float> from_team = seconds_from(site, starts);
    const std::vector<float> from_main = seconds_from(site, std::array{main});
    for (uint32_t part = 0; part < areas.size() && from_team[main] == kInfinity; ++part) {
      if (from_team[part] < kInfinity && from_main[part] == kInfinity && areas[part] > areas[main] / 4)
        havens.push_back(part);
    }
  }
  const auto to_havens = recall(site.memo, [&] { return travel_seconds(*back, havens); }, havens);
  for (const float seconds : *to_havens) site.trapped.push_back(seconds == kInfinity);
  for (const auto& points : trap_floors(site))
    site.traps.push_back(patch_of(points, site.floor.points, site.floor.areas));
  std::ranges::stable_sort(site.traps, std::greater{}, &Patch::area);
}

std::vector<std::vector<uint32_t>> trap_floors(const Site& site) {
  DisjointSets sets(site.floor.size());
  for (uint32_t point = 0; point < site.floor.size(); ++point) {
    if (!site.trapped[point]) continue;
    for (const Edge& edge : site.graph.from(point)) sets.join(point, edge.to);
  }
  return sets.groups([&](uint32_t point) { return site.trapped[point]; });
}

}  // namespace playheat

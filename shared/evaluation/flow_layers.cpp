#include "evaluation/flow_layers.h"

#include "base/parallel.h"
#include "base/text.h"
#include "floor/analysis/balance.h"
#include "floor/travel_time.h"
#include "routes/chokepoints.h"

namespace playheat {
namespace {

constexpr size_t kMostTeams = 8, kMostSides = 32;
/// Sides times floor points, as for route goals.
constexpr size_t kSideBudget = 4'000'000;

using Teams = decltype(RouteMap::teams);

std::vector<Side> sides_of(const Site& site, const Teams& teams, std::span<const uint32_t> spawns) {
  std::vector<Side> sides;
  for (const auto& [name, points] : teams) sides.push_back({points});
  const size_t count = std::min(spawns.size(), std::clamp<size_t>(kSideBudget / site.floor.size(), 4, kMostSides));
  for (size_t i = 0; i < count && teams.empty(); ++i) sides.push_back({{spawns[i * spawns.size() / count]}});
  parallel_for(sides.size(), [&](size_t i) { sides[i].seconds = travel_seconds(site.graph, sides[i].spawns); });
  return sides;
}

Layer walking_layer(std::vector<float> seconds, const std::string& team) {
  std::ranges::replace(seconds, kInfinity, std::numeric_limits<float>::quiet_NaN());
  return {
      .id = team.empty() ? "walking_time" : "walking_time_" + team,
      .title = team.empty() ? "Walking time from spawns" : "Walking time: " + team,
      .unit = "s",
      .description = text("The quickest way here from ", team.empty() ? "any spawn." : "one of this team's spawns."),
      .group = LayerGroup::flow,
      .high = 15,
      .low_means = "At a spawn",
      .high_means = "A long walk",
      .values = std::move(seconds)};
}

void add_balance(FlowMeasures& measures, const Site& site, std::span<const Side> sides, std::string_view noun) {
  std::vector<uint32_t> resources = marked_points(site, MarkerKind::item);
  std::ranges::copy(marked_points(site, MarkerKind::objective), std::back_inserter(resources));
  Balance balance = measure_balance(sides, resources, site.floor.areas);
  measures.layers.push_back({.id = "safety",
                             .title = "Safety",
                             .description = text("How much sooner the nearest ", noun,
                                                 " gets here than any other: 0 is contested, 1 is its own."),
                             .group = LayerGroup::flow,
                             .low_means = "Contested",
                             .high_means = "Safe",
                             .values = std::move(balance.safety)});
  const auto add = [&](const char* id, const char* title, double value, const auto&... description) {
    measures.figures.push_back({.id = id, .title = title, .description = text(description...), .value = value});
  };
  if (!resources.empty()) {
    add("resource_control", "Resource control", balance.resource_control,
        "The mean safety of items and objectives: 0 if all are contested.");
    add("resource_balance", "Resource balance", balance.resource_balance,
        "1 if every item and objective is as safe for one ", noun, " as for another.");
  }
  add("area_control", "Area control", balance.area_control, "The share of the floor that is safely one ", noun, "'s.");
  add("area_balance", "Area balance", balance.area_balance, "1 if every ", noun,
      " has as much safe floor as the others.");
  add("exploration", "Exploration", balance.exploration, "The share of the floor that one ", noun,
      " searches before it finds another.");
  add("exploration_balance", "Exploration balance", balance.exploration_balance, "1 if every ", noun,
      " has to search as much as the others.");
}

}  // namespace

Layer traffic_layer(const Site& site, std::vector<float> seconds, std::string_view source) {
  return {.id = "traffic",
          .title = "Traffic",
          .unit = "× average",
          .description = text("Time spent here, against the level's average. ", source),
          .group = LayerGroup::flow,
          .high = 4,
          .low_means = "Empty",
          .high_means = "Busy",
          .values = traffic_from(site, std::move(seconds))};
}

FlowMeasures measure_flow(const RouteMap& map, const Habits& habits, std::span<const float> seconds) {
  const Site& site = map.site;
  FlowMeasures measures;
  measures.layers.push_back({.id = "chokepoint",
                             .title = "Chokepoints",
                             .unit = "per minute",
                             .description = "How often a player passes through here, where the floor is narrow.",
                             .group = LayerGroup::flow,
                             .high = 2,
                             .low_means = "Open or unused",
                             .high_means = "Narrow and busy",
                             .values = chokepoints(site, seconds)});
  const std::vector<uint32_t> spawns = marked_points(site, MarkerKind::spawn);
  if (spawns.empty()) return measures;
  measures.layers.push_back(walking_layer(map.spawn_seconds, ""));

  const Teams teams = map.teams.size() >= 2 && map.teams.size() <= kMostTeams ? map.teams : Teams{};
  const std::vector<Side> sides = sides_of(site, teams, spawns);
  auto side = sides.begin();
  for (const auto& [team, points] : teams) {
    Layer traffic = traffic_layer(site, expected_time(map, habits, team).total(), "Predicted for this team's players.");
    traffic.id += "_" + team;
    traffic.title += ": " + team;
    measures.layers.push_back(std::move(traffic));
    measures.layers.push_back(walking_layer(side++->seconds, team));
  }
  if (sides.size() >= 2) add_balance(measures, site, sides, teams.empty() ? "spawn" : "team");
  if (teams.empty() && sides.size() < spawns.size()) {
    measures.notices.push_back(
        text("The balance figures compare ", sides.size(), " of the ", spawns.size(), " spawns."));
  }
  return measures;
}

}  // namespace playheat

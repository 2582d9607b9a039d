#include "play/predict_play.h"

#include <numeric>

#include "base/parallel.h"
#include "features/goals.h"
#include "floor/blur.h"
#include "learn/matrix.h"

namespace playheat {
namespace {

/// Of the average. Where the chain spends much less, nobody goes, however inviting the place.
constexpr float kUnvisited = 0.002F;

/// Shares out a role's traffic among its teams and between its purposes, as the chain does.
void add_role(PredictedPlay& play, const RouteMap& map, const RolePlay& role, const LogLinear& sum,
              std::span<const float> shape) {
  const Site& site = map.site;
  const FloorBlur blur = blur_of(site, 1.5F);
  const auto density = [&](const std::vector<float>& seconds) { return blur(density_of(map, seconds)); };
  std::vector<float> chain, for_objectives, factors(site.floor.size(), 1);
  side_by_side({[&] {
                  if (!sum.terms.empty()) factors = amounts_of(sum, {&site, role.goal_features, shape});
                },
                [&] { chain = density(role.expected.seconds); },
                [&] { for_objectives = density(role.expected.for_objectives); }});
  for (size_t point = 0; point < chain.size() && !sum.terms.empty(); ++point)
    factors[point] /= chain[point] + kUnvisited;
  if (sum.terms.empty()) {
    // Models of version 1 measured traffic against what the level's own players usually meet.
    const std::vector<float>& seconds = role.expected.seconds;
    const double usual = std::inner_product(chain.begin(), chain.end(), seconds.begin(), 1e-20) /
                         std::accumulate(seconds.begin(), seconds.end(), 1e-20);
    std::ranges::fill(factors, static_cast<float>(kUsualTraffic / usual));
  }
  const auto add = [&](std::vector<float>& traffic, const std::vector<float>& part, float share) {
    traffic.resize(part.size());
    for (size_t point = 0; point < part.size(); ++point) traffic[point] += share * factors[point] * part[point];
  };
  float share = 0;
  for (const size_t team : role.teams) share += map.share_of(team);
  const bool has_objectives = std::ranges::count(map.goals(), GoalKind::objective, &Stop::kind) > 0;
  add(play.traffic.all, chain, share);
  add(play.traffic.for_objectives, has_objectives ? for_objectives : chain, share);
  add_scaled(play.route_seconds, role.expected.seconds, share);
  for (size_t i = 0; i < role.teams.size(); ++i)
    add(play.team_traffic[role.teams[i]], role.teams.size() == 1 ? chain : density(role.team_seconds[i]), 1);
}

}  // namespace

std::vector<std::vector<size_t>> teams_by_role(const RouteMap& map) {
  std::vector<std::vector<size_t>> roles(map.mode == Mode::attack ? 2 : 1);
  for (size_t team = 0; team < map.teams.size(); ++team) roles[map.teams[team].defends ? 1 : 0].push_back(team);
  return roles;
}

std::vector<Habits> habits_by_team(const RouteMap& map, const ModeModel& model) {
  std::vector<Habits> habits;
  habits.reserve(map.teams.size());
  for (const RouteTeam& team : map.teams) habits.push_back(model.roles[team.defends ? 1 : 0].habits);
  return habits;
}

RolePlay follow_routes(const RouteMap& map, std::vector<size_t> teams, const Habits& habits, const Views& views) {
  RolePlay role{std::move(teams)};
  float share = 0;
  for (const size_t team : role.teams) share += map.share_of(team);
  for (const size_t team : role.teams) {
    ExpectedTime own = expected_time(map, habits, team);
    role.expected.add(own, map.share_of(team) / share);
    role.team_seconds.push_back(std::move(own.seconds));
  }
  role.goal_features = goal_features(map, role.teams, role.expected, views);
  return role;
}

PredictedPlay predict_traffic(const RouteMap& map, const ModeModel& model, const SightFeatures& seen) {
  PredictedPlay play{.route_seconds = std::vector<float>(map.site.floor.size()),
                     .team_traffic = std::vector<std::vector<float>>(map.teams.size())};
  const std::vector<std::vector<size_t>> roles = teams_by_role(map);
  for (size_t i = 0; i < roles.size(); ++i) {
    if (roles[i].empty()) continue;
    RolePlay role = follow_routes(map, roles[i], model.roles[i].habits, seen.views);
    add_role(play, map, role, model.roles[i].traffic, seen.shape);
    if (play.goal_features.empty()) play.goal_features = std::move(role.goal_features);
  }
  play.place_features = place_features(map, play.traffic, seen);
  return play;
}

void add_fights(PredictedPlay& play, const Site& site, const ModeModel& model) {
  const FeatureRows rows{&site, play.goal_features, play.place_features};
  side_by_side(
      {[&] { play.kills = amounts_of(model.kills, rows); }, [&] { play.deaths = amounts_of(model.deaths, rows); }});
  for (const auto& [feature, rates, sum] :
       {std::tuple("kill_rate", &play.kills, &model.kills), {"death_rate", &play.deaths, &model.deaths}}) {
    // Games differ in pace, so each is measured against its own.
    const float usual = usual_amount(*sum);
    const size_t index = feature_index(feature);
    for (size_t point = 0; point < rates->size(); ++point)
      play.place_features[point * kFeatureCount + index] = std::log(0.1F + (*rates)[point] / usual);
  }
}

PredictedPlay predict_play(const RouteMap& map, const ModeModel& model, const SightFeatures& seen) {
  PredictedPlay play = predict_traffic(map, model, seen);
  add_fights(play, map.site, model);
  return play;
}

}  // namespace playheat

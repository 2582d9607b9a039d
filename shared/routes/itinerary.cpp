#include "routes/itinerary.h"

#include "base/algebra.h"

namespace playheat {
namespace {

constexpr auto kWandering = static_cast<size_t>(GoalKind::anywhere);

double draw_of(const Stop& goal, const Habits& habits, size_t team) {
  // Players soon learn which items cost them their life.
  constexpr double kTrappedDraw = 0.02;
  double draw = goal.kind == GoalKind::item ? 0 : goal.weight;
  for (size_t i = 0; goal.kind == GoalKind::item && i < goal.members.size(); ++i) {
    const Member& item = goal.members[i];
    const auto known = std::ranges::find(habits.item_names, item.item);
    draw += habits.appeal[static_cast<size_t>(item.item_class)] * (item.strong ? habits.strong_items : 1) *
            (known == habits.item_names.end() ? 1 : habits.name_factors[known - habits.item_names.begin()]);
  }
  return draw * std::pow(habits.high_ground, goal.elevation) * (goal.trapped ? kTrappedDraw : 1) *
         (goal.team == team ? habits.own_flag : 1);
}

/// The chance of each goal from one stop: first of a kind, and then of a goal of that kind.
class Chooser {
 public:
  Chooser(const RouteMap& map, const Habits& habits, size_t team) : map_(map), habits_(habits), team_(team) {
    for (const Stop& goal : map.goals()) draws_.push_back(draw_of(goal, habits, team));
  }

  /// A player who wanders may come back to the same stop, and one at their own flag may stay. Returns the shares of the
  /// kinds that there were to pick from.
  double choose(size_t from, bool wandering, std::span<double> chances) const {
    const Stop& stop = map_.stops[from];
    std::array<double, kGoalKinds> totals{};
    double home = 0;
    for (size_t to = 0; to < chances.size(); ++to) {
      const Stop& goal = map_.stops[to];
      const auto kind = static_cast<size_t>(goal.kind);
      const float seconds = map_.seconds_between(from, to);
      const bool guards = goal.team == team_ && habits_.carrying > 0;
      const bool open =
          seconds < kInfinity && (wandering || guards || to != from) && (!stop.turn || goal.turn == *stop.turn + 1);
      const float felt = wandering ? std::hypot(seconds, habits_.wander_seconds / 2) : seconds;
      totals[kind] += chances[to] = open ? draws_[to] * std::pow(1 + felt, -habits_.nearness[kind]) : 0;
      if (goal.team == team_) home += chances[to];
    }
    const auto share_of = [&](size_t kind) {
      return kind != kWandering ? habits_.shares[kind] : habits_.strolling > 0 ? habits_.strolling : 1;
    };
    double shares = 0;
    for (size_t kind = 0; kind < kGoalKinds; ++kind) shares += totals[kind] > 0 ? share_of(kind) : 0;
    const double carrying = stop.team && stop.team != team_ && home > 0 ? habits_.carrying : 0;
    for (size_t to = 0; to < chances.size(); ++to) {
      if (chances[to] == 0) continue;
      const auto kind = static_cast<size_t>(map_.stops[to].kind);
      chances[to] *= std::lerp(share_of(kind) / shares / totals[kind],
                               map_.stops[to].team == team_ && home > 0 ? 1 / home : 0, carrying);
    }
    return shares;
  }

 private:
  const RouteMap& map_;
  const Habits& habits_;
  size_t team_;
  std::vector<double> draws_;
};

}  // namespace

std::vector<Leg> legs_of(const RouteMap& map, const Habits& habits, size_t team) {
  const auto stops = static_cast<Eigen::Index>(map.stops.size());
  const Chooser chooser(map, habits, team);
  std::vector<Leg> legs;
  std::vector<double> purposeful(map.goal_count), wandering(map.goal_count);
  // One less the chance of getting from a stop to a goal alive, and the mean time of the leg from each stop.
  Eigen::MatrixXd chain = Eigen::MatrixXd::Identity(stops, stops);
  Eigen::VectorXd leg_seconds = Eigen::VectorXd::Zero(stops);
  for (size_t from = 0; from < map.stops.size(); ++from) {
    const double shares = chooser.choose(from, false, purposeful);
    chooser.choose(from, true, wandering);
    const double wanders = habits.shares[kWandering] / (habits.shares[kWandering] + shares);
    for (size_t to = 0; to < map.goal_count; ++to) {
      const double direct = (1 - wanders) * purposeful[to] / (1 + habits.lanes), wander = wanders * wandering[to];
      if (direct + wander == 0) continue;
      const Leg& leg = legs.emplace_back(
          Leg{from,
              to,
              {static_cast<float>(direct), static_cast<float>(direct * habits.lanes), static_cast<float>(wander)}});
      const double seconds = map.seconds_between(from, to) + wander / leg.rate() * habits.wander_seconds;
      chain(static_cast<Eigen::Index>(from), static_cast<Eigen::Index>(to)) -=
          leg.rate() * std::exp(-(seconds + 0.05) / habits.life_seconds / map.stretch);
      leg_seconds[static_cast<Eigen::Index>(from)] +=
          leg.rate() * (seconds + habits.lingering[static_cast<size_t>(map.stops[to].kind)]);
    }
  }
  const Eigen::PartialPivLU<Eigen::MatrixXd> solver(chain);
  const Eigen::VectorXd life_seconds = solver.solve(leg_seconds);
  Eigen::VectorXd spawnings = Eigen::VectorXd::Zero(stops);
  double weight = 0;
  for (const size_t start : map.teams[team].starts) weight += map.stops[start].weight;
  for (const size_t start : map.teams[team].starts) {
    const auto at = static_cast<Eigen::Index>(start);
    spawnings[at] = map.stops[start].weight / weight / std::max(life_seconds[at], 0.1);
  }
  const Eigen::VectorXd departures = solver.transpose().solve(spawnings);
  for (Leg& leg : legs) {
    for (float& rate : leg.rates) rate *= static_cast<float>(departures[static_cast<Eigen::Index>(leg.from)]);
  }
  std::erase_if(legs, [](const Leg& leg) { return !(leg.rate() > 1e-20F); });
  return legs;
}

Detours::Detours(const RouteMap& map, const Habits& habits, size_t from, size_t to) : least_(kInfinity) {
  for (const uint32_t point : map.stops[from].points)
    least_ = std::min(least_, static_cast<float>(map.stops[to].to.ticks[point]));
  const float second = 1 / seconds_per_tick(map.site);
  per_lane_ = 1 / (0.3F * second + habits.lane_slack * least_);
  per_wander_ = 1 / (habits.wander_seconds * second + 0.1F * least_);
}

}  // namespace playheat

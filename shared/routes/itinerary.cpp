#include "routes/itinerary.h"

#include "base/algebra.h"

namespace playheat {
namespace {

double draw_of(const Goal& goal, const Habits& habits) {
  // Players soon learn which items cost them their life.
  constexpr double kTrappedDraw = 0.02;
  double draw = goal.kind == GoalKind::item ? 0 : goal.weight;
  for (const auto& [name, item_class] : goal.items) {
    const auto known = std::ranges::find(habits.item_names, name);
    draw += habits.appeal[static_cast<size_t>(item_class)] *
            (known == habits.item_names.end() ? 1 : habits.name_factors[known - habits.item_names.begin()]);
  }
  return draw * std::pow(habits.high_ground, goal.elevation) * (goal.trapped ? kTrappedDraw : 1);
}

}  // namespace

Itinerary::Itinerary(const RouteMap& map, const Habits& habits) : map_(map), goal_count_(map.goals.size()) {
  std::vector<double> draws;
  for (const Goal& goal : map.goals) {
    points_.push_back(goal.point);
    draws.push_back(draw_of(goal, habits));
  }
  points_.insert(points_.end(), map.starts.begin(), map.starts.end());
  choices_.resize(points_.size() * goal_count_);
  arrivals_.resize(choices_.size());

  std::vector<float> seconds(goal_count_);
  for (size_t stop = 0; stop < points_.size(); ++stop) {
    double* chances = &choices_[stop * goal_count_];
    std::array<double, kGoalKinds> totals{};
    for (size_t g = 0; g < goal_count_; ++g) {
      const auto kind = static_cast<size_t>(map.goals[g].kind);
      seconds[g] = map.seconds_to(map.goals[g], points_[stop]);
      if (seconds[g] == 0 || seconds[g] == kInfinity) continue;
      totals[kind] += chances[g] = draws[g] * std::pow(1 + seconds[g], -habits.nearness[kind]);
    }
    double shares = 0;
    for (size_t kind = 0; kind < kGoalKinds; ++kind) shares += totals[kind] > 0 ? habits.shares[kind] : 0;
    for (size_t g = 0; g < goal_count_; ++g) {
      if (chances[g] == 0) continue;
      const auto kind = static_cast<size_t>(map.goals[g].kind);
      chances[g] *= habits.shares[kind] / shares / totals[kind];
      arrivals_[stop * goal_count_ + g] = chances[g] * std::exp(-static_cast<double>(seconds[g]) / habits.life_seconds);
    }
  }
}

std::vector<double> Itinerary::departures(std::optional<std::string_view> team) const {
  std::vector<double> counts(points_.size());
  const auto belongs = [&](const std::string& start_team) { return !team || start_team == *team; };
  const auto starts = static_cast<double>(std::ranges::count_if(map_.start_teams, belongs));
  for (size_t stop = goal_count_; stop < points_.size(); ++stop) {
    if (!belongs(map_.start_teams[stop - goal_count_])) continue;
    counts[stop] = 1 / starts;
    for (size_t g = 0; g < goal_count_; ++g) counts[g] += arrivals_[stop * goal_count_ + g] / starts;
  }
  // A goal's visits are those from the starts plus those from each visit to a goal.
  const auto arrivals = mapped<Eigen::Dynamic>(arrivals_.data(), goal_count_, goal_count_);
  auto visits = as_vector(std::span(counts).first(goal_count_));
  const Eigen::PartialPivLU<Eigen::MatrixXd> chain(Eigen::MatrixXd::Identity(goal_count_, goal_count_) - arrivals);
  visits = chain.solve(Eigen::VectorXd(visits));
  return counts;
}

}  // namespace playheat

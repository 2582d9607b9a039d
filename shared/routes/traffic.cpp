#include "routes/traffic.h"

#include <numeric>

#include "base/parallel.h"
#include "floor/blur.h"

namespace playheat {
namespace {

/// Of the flow to one goal. Less is not followed.
constexpr float kTrickle = 2e-6F;

void add_flow(const RouteMap& map, const Habits& habits, const Itinerary& itinerary, std::span<const double> departures,
              size_t goal_index, std::vector<float>& seconds) {
  const Goal& goal = map.goals[goal_index];
  std::vector<float> flow(seconds.size());
  float total = 0;
  for (size_t stop = 0; stop < departures.size(); ++stop) {
    const auto setting_out = static_cast<float>(departures[stop] * itinerary.choices(stop)[goal_index]);
    flow[itinerary.point_of(stop)] += setting_out;
    total += setting_out;
  }
  const float deaths_per_tick = map.effort().seconds_per_tick() / habits.life_seconds;
  std::array<float, 64> survivals{};
  for (size_t ticks = 0; ticks < survivals.size(); ++ticks)
    survivals[ticks] = std::exp(-deaths_per_tick * static_cast<float>(ticks));
  for (auto at = goal.field.order.rbegin(); *at != goal.point; ++at) {
    const uint32_t point = *at;
    const float here = flow[point];
    if (here <= kTrickle * total) continue;
    float spent = seconds[point];
    map.for_each_step(goal, point, [&](const EffortGraph::Step& step, float chance) {
      const uint32_t gained = goal.field.ticks[point] - goal.field.ticks[step.to];
      const float survival =
          gained < survivals.size() ? survivals[gained] : std::exp(-deaths_per_tick * static_cast<float>(gained));
      flow[step.to] += here * chance * survival;
      spent += here * chance * step.seconds;
    });
    seconds[point] = spent;
  }
  const float lingering = flow[goal.point] * habits.lingering[static_cast<size_t>(goal.kind)];
  for (const auto& [point, share] : surroundings(map, goal)) seconds[point] += lingering * share;
}

}  // namespace

std::vector<float> ExpectedTime::total() const {
  std::vector<float> sum(by_goal_kind[0].size());
  for (const std::vector<float>& seconds : by_goal_kind) std::ranges::transform(sum, seconds, sum.begin(), std::plus{});
  return sum;
}

std::vector<std::pair<uint32_t, float>> surroundings(const RouteMap& map, const Goal& goal) {
  // In player heights, by GoalKind.
  constexpr std::array<float, kGoalKinds> kHeights{4, 1, 3};
  const float scale = kHeights[static_cast<size_t>(goal.kind)] * map.site.player.height / map.site.player.speed;
  std::vector<std::pair<uint32_t, float>> shares;
  float total = 0;
  for (const uint32_t point : goal.field.order) {
    const float away = map.seconds_to(goal, point) / scale;
    if (away > 6) break;
    total += shares.emplace_back(point, map.site.floor.areas[point] * std::exp(-away)).second;
  }
  for (auto& [point, share] : shares) share /= total;
  return shares;
}

ExpectedTime expected_time(const RouteMap& map, const Habits& habits, std::optional<std::string_view> team) {
  const Itinerary itinerary(map, habits);
  const std::vector<double> departures = itinerary.departures(team);
  // A fixed number of partial sums, so that the order of adding doesn't depend on the threads.
  constexpr size_t kParts = 4;
  std::vector<std::vector<float>> parts(kGoalKinds * kParts, std::vector<float>(map.site.floor.size()));
  parallel_for(parts.size(), [&](size_t part) {
    for (size_t g = part % kParts; g < map.goals.size(); g += kParts) {
      if (static_cast<size_t>(map.goals[g].kind) == part / kParts)
        add_flow(map, habits, itinerary, departures, g, parts[part]);
    }
  });
  ExpectedTime expected;
  for (size_t part = 0; part < parts.size(); ++part) {
    std::vector<float>& sum = expected.by_goal_kind[part / kParts];
    sum.resize(parts[part].size());
    std::ranges::transform(sum, parts[part], sum.begin(), std::plus{});
  }
  return expected;
}

std::vector<float> traffic_from(const Site& site, std::vector<float> seconds) {
  const std::vector<float>& areas = site.floor.areas;
  const double total = std::accumulate(seconds.begin(), seconds.end(), 0.0);
  if (total == 0) return seconds;
  const auto per_average = static_cast<float>(std::accumulate(areas.begin(), areas.end(), 0.0) / total);
  for (size_t point = 0; point < seconds.size(); ++point) seconds[point] *= per_average / areas[point];
  return FloorBlur(site.floor, 1.5F * site.player.height)(std::move(seconds));
}

}  // namespace playheat

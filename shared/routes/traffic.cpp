#include "routes/traffic.h"

#include <numeric>

#include "base/parallel.h"
#include "geometry/simd.h"

namespace playheat {
namespace {

/// Of the flow down one field. Less is not followed.
constexpr float kTrickle = 2e-6F;
/// Of a team's legs. A rarer one is taken as direct, which costs far less to follow.
constexpr float kRare = 4e-4F;
/// A fixed number of partial sums, so that the order of adding doesn't depend on the threads.
constexpr size_t kParts = 4;

using Field = std::vector<float>;

void add_to(Field& sum, std::span<const float> values, float factor, size_t size) {
  sum.resize(size);
  for (size_t i = 0; i < values.size(); ++i) sum[i] += factor * values[i];
}

float sum_of(std::span<const float> values) {
  Quad sums(0.0F);
  size_t i = 0;
  for (; i + Quad::size <= values.size(); i += Quad::size) sums += Quad::load_unaligned(&values[i]);
  return std::accumulate(values.begin() + static_cast<ptrdiff_t>(i), values.end(),
                         sums.get(0) + sums.get(1) + sums.get(2) + sums.get(3));
}

/// In a second. Players who stroll may die anywhere, and the others only between legs.
float deaths_on_the_way(const RouteMap& map, const Habits& habits) {
  return map.strolls ? 1 / (habits.life_seconds * map.stretch) : 0;
}

void follow(const EffortField& field, Field& flow, float seconds_per_time, float deaths_per_tick, Field& seconds) {
  constexpr ptrdiff_t kAhead = 8;
  const float trickle = kTrickle * sum_of(flow);
  for (auto at = field.order.rbegin(); field.ticks[*at] > 0; ++at) {
    const float here = flow[*at];
    if (field.order.rend() - at > kAhead) field.prefetch(at[kAhead]);
    if (here <= trickle) continue;
    float time = 0;
    field.for_each_step(*at, [&](const Step& step, float chance) {
      flow[step.to] += here * chance * (1 - deaths_per_tick * static_cast<float>(step.ticks));
      time += chance * static_cast<float>(step.time);
    });
    seconds[*at] += here * time * seconds_per_time;
  }
}

/// What flows down each stop's two fields, starting at each point.
class Flows {
 public:
  Flows(const RouteMap& map, const Habits& habits)
      : map_(map), habits_(habits), size_(map.site.floor.size()), to_(map.stops.size()), from_(map.stops.size()) {}

  void add(const Leg& leg, float rare, ExpectedTime& expected) {
    const Stop &stop = map_.stops[leg.from], &goal = map_.stops[leg.to];
    to_[leg.to].resize(size_);
    float direct = leg.rates[0];
    direct += leg.rates[1] > rare && add_detours<Way::lane>(leg, expected) ? 0 : leg.rates[1];
    direct += leg.rates[2] > rare && add_detours<Way::wander>(leg, expected) ? 0 : leg.rates[2];
    const std::vector<float> shares = departure_shares(stop, goal);
    for (size_t i = 0; i < shares.size(); ++i) to_[leg.to][stop.departures[i].first] += direct * shares[i];
  }

  void follow_all(Field& seconds) {
    const float seconds_per_time = seconds_per_tick(map_.site) / Step::kTimePerTick;
    const float deaths = std::min(deaths_on_the_way(map_, habits_) * seconds_per_tick(map_.site), 2e-4F);
    std::vector<Field> parts(kParts, Field(size_));
    parallel_for(kParts, [&](size_t part) {
      for (size_t stop = part; stop < to_.size(); stop += kParts) {
        if (!to_[stop].empty()) follow(map_.stops[stop].to, to_[stop], seconds_per_time, deaths, parts[part]);
        if (!from_[stop].empty()) follow(map_.stops[stop].from, from_[stop], seconds_per_time, deaths, parts[part]);
      }
    });
    for (const Field& part : parts) add_to(seconds, part, 1, size_);
  }

 private:
  /// False if there is nowhere to go through.
  template <Way kWay>
  bool add_detours(const Leg& leg, ExpectedTime& expected) {
    const Detours detours(map_, habits_, leg.from, leg.to);
    const int32_t *before = map_.stops[leg.from].from.ticks.data(), *after = map_.stops[leg.to].to.ticks.data();
    const float* areas = map_.site.floor.areas.data();
    weights_.resize(size_);
    float* weights = weights_.data();
    for (size_t i = 0, size = size_; i < size; ++i) weights[i] = areas[i] * detours.weight<kWay>(before[i], after[i]);
    const float total = sum_of(weights_);
    if (!(total > 0)) return false;
    const float rate = leg.rates[static_cast<size_t>(kWay)] / total;
    add_to(to_[leg.to], weights_, rate, size_);
    add_to(from_[leg.from], weights_, rate, size_);
    add_to(expected.near_route, weights_, rate * (map_.seconds_between(leg.from, leg.to) + 1), size_);
    if (kWay == Way::wander)
      add_to(expected.seconds, weights_, rate * habits_.lingering[static_cast<size_t>(GoalKind::anywhere)], size_);
    return true;
  }

  const RouteMap& map_;
  const Habits& habits_;
  size_t size_;
  std::vector<Field> to_, from_;
  Field weights_;
};

}  // namespace

void ExpectedTime::add(const ExpectedTime& other, float share) {
  for (const auto field : {&ExpectedTime::seconds, &ExpectedTime::for_objectives, &ExpectedTime::near_route,
                           &ExpectedTime::arrivals, &ExpectedTime::visits})
    add_to(this->*field, other.*field, share, (other.*field).size());
}

std::vector<std::pair<uint32_t, float>> surroundings(const Site& site, const Stop& goal) {
  // In player heights, by GoalKind.
  constexpr std::array<float, kGoalKinds> kHeights{4, 1, 3};
  const float per_tick =
      seconds_per_tick(site) * site.player.speed / site.player.height / kHeights[static_cast<size_t>(goal.kind)];
  std::vector<std::pair<uint32_t, float>> shares;
  float total = 0;
  for (const uint32_t point : goal.to.order) {
    const float away = static_cast<float>(goal.to.ticks[point]) * per_tick;
    if (away > 6) break;
    total += shares.emplace_back(point, site.floor.areas[point] * std::exp(-away)).second;
  }
  for (auto& [point, share] : shares) share /= total;
  return shares;
}

std::vector<float> departure_shares(const Stop& stop, const Stop& goal) {
  std::vector<float> shares;
  shares.reserve(stop.departures.size());
  for (const auto& [point, share] : stop.departures) shares.push_back(goal.to.reaches(point) ? share : 0);
  const float total = sum_of(shares);
  for (float& share : shares) share /= total;
  return shares;
}

ExpectedTime expected_time(const RouteMap& map, const Habits& habits, size_t team) {
  const std::vector<Leg> legs = legs_of(map, habits, team);
  const Field none(map.site.floor.size());
  std::array<ExpectedTime, 2> halves;
  float all = 0;
  for (const Leg& leg : legs) all += leg.rate();
  parallel_for(halves.size(), [&](size_t half) {
    ExpectedTime& own = halves[half] = {none, {}, none, none, Field(map.goal_count)};
    Flows flows(map, habits);
    for (const Leg& leg : legs) {
      if ((map.stops[leg.to].kind == GoalKind::objective) != (half == 1)) continue;
      flows.add(leg, kRare * all, own);
      own.visits[leg.to] +=
          leg.rate() * std::exp(-deaths_on_the_way(map, habits) * map.seconds_between(leg.from, leg.to));
    }
    flows.follow_all(own.seconds);
    for (size_t goal = 0; goal < map.goal_count; ++goal) {
      if (own.visits[goal] == 0) continue;
      const float lingering = habits.lingering[static_cast<size_t>(map.stops[goal].kind)];
      for (const auto& [point, share] : surroundings(map.site, map.stops[goal])) {
        own.arrivals[point] += own.visits[goal] * share;
        own.seconds[point] += own.visits[goal] * share * lingering;
      }
    }
  });
  halves[1].for_objectives = halves[1].seconds;
  halves[0].add(halves[1], 1);
  return std::move(halves[0]);
}

}  // namespace playheat

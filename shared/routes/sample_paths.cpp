#include "routes/sample_paths.h"

#include <numeric>

#include "routes/traffic.h"

namespace playheat {
namespace {

/// Adds the points after `point`, down to an end of the field.
void descend(const EffortField& field, uint32_t point, float seconds_per_time, Random& random, LegWalker::Walk& walk) {
  while (field.ticks[point] > 0) {
    Step taken{};
    auto left = static_cast<float>(random.uniform());
    field.for_each_step(point, [&](const Step& step, float chance) {
      if (left >= 0 && chance > 0) taken = step;
      left -= chance;
    });
    walk.seconds.back() += static_cast<float>(taken.time) * seconds_per_time;
    walk.points.push_back(point = taken.to);
    walk.seconds.push_back(0);
  }
}

struct TeamLegs {
  Habits habits;
  std::vector<Leg> legs;
  std::vector<float> rates;
};

}  // namespace

LegWalker::LegWalker(const RouteMap& map)
    : map_(map), areas_(map.site.floor.areas.begin(), map.site.floor.areas.end()) {
  std::partial_sum(areas_.begin(), areas_.end(), areas_.begin());
}

/// By rejection, which is far quicker than weighing every point.
uint32_t LegWalker::pick_detour(const Habits& habits, size_t from, size_t to, Way way, Random& random) const {
  constexpr int kMostTries = 2000;
  const Detours detours(map_, habits, from, to);
  for (int tries = 0; way != Way::direct && tries < kMostTries; ++tries) {
    const auto point = std::ranges::lower_bound(areas_, random.uniform() * areas_.back()) - areas_.begin();
    const int32_t before = map_.stops[from].from.ticks[point], after = map_.stops[to].to.ticks[point];
    const float weight =
        way == Way::lane ? detours.weight<Way::lane>(before, after) : detours.weight<Way::wander>(before, after);
    if (random.uniform() < weight) return static_cast<uint32_t>(point);
  }
  return kNoPoint;
}

LegWalker::Walk LegWalker::walk(const Habits& habits, size_t from, size_t to, Way way, Random& random) const {
  const Stop &stop = map_.stops[from], &goal = map_.stops[to];
  const float seconds_per_time = seconds_per_tick(map_.site) / Step::kTimePerTick;
  const uint32_t through = pick_detour(habits, from, to, way, random);
  Walk walk{{through == kNoPoint ? stop.departures[random.weighted(departure_shares(stop, goal))].first : through},
            {0},
            through};
  if (through != kNoPoint) {
    descend(stop.from, through, seconds_per_time, random, walk);
    std::ranges::reverse(walk.points);
    std::ranges::reverse(walk.seconds);
  }
  descend(goal.to, walk.points.back(), seconds_per_time, random, walk);
  return walk;
}

PathSampler route_chain(const RouteMap& map, std::vector<Habits> habits) {
  auto teams = std::make_shared<std::vector<TeamLegs>>();
  std::vector<float> shares;
  for (size_t team = 0; team < habits.size(); ++team) {
    TeamLegs own{habits[team], legs_of(map, habits[team], team)};
    std::ranges::transform(own.legs, std::back_inserter(own.rates), &Leg::rate);
    if (own.legs.empty()) continue;
    teams->push_back(std::move(own));
    shares.push_back(map.share_of(team));
  }
  return [&map, teams, shares, walker = std::make_shared<const LegWalker>(map)](Random& random, float seconds) {
    if (teams->empty()) return Path{{map.stops.back().points.front()}, {0}};
    const auto& [own, legs, rates] = (*teams)[teams->size() > 1 ? random.weighted(shares) : 0];
    Path path;
    float now = 0;
    for (std::span<const Leg> open = legs; now < seconds && !open.empty();) {
      const Leg& leg = open[random.weighted(std::span(rates).subspan(open.data() - legs.data(), open.size()))];
      LegWalker::Walk walk = walker->walk(own, leg.from, leg.to, static_cast<Way>(random.weighted(leg.rates)), random);
      size_t at = path.points.empty() ? random.below(walk.points.size()) : 0;
      if (path.points.empty()) path = {{walk.points[at]}, {0}};
      if (walk.points[at] != path.points.back()) {
        // This one starts a little way off, or at another of the stop's markers.
        if (!map.stops[leg.to].to.reaches(path.points.back())) break;
        walk = {{path.points.back()}, {0}};
        descend(map.stops[leg.to].to, path.points.back(), 0, random, walk);
      }
      while (++at < walk.points.size() && now < seconds) {
        now += std::ranges::find(map.site.graph.from(path.points.back()), walk.points[at], &Edge::to)->seconds;
        path.points.push_back(walk.points[at]);
        path.times.push_back(now);
      }
      if (now < seconds) {
        // Never none, so that a path that goes nowhere still ends.
        now += std::max(own.lingering[static_cast<size_t>(map.stops[leg.to].kind)], 0.01F);
        path.points.push_back(path.points.back());
        path.times.push_back(now);
      }
      open = std::ranges::equal_range(legs, leg.to, {}, &Leg::from);
    }
    return path;
  };
}

}  // namespace playheat

#include "review/walks.h"

#include <map>

#include "floor/travel_time.h"

namespace playheat::review {
namespace {

/// Enough for four keys in every order. After that, all keys in reach are taken to be fetched with the furthest.
constexpr size_t kMostLegs = 48;

}  // namespace

std::vector<uint32_t> way_to(uint32_t point, const Graph& back, std::span<const float> seconds) {
  if (point == kNoPoint || seconds[point] == kInfinity) return {};
  std::vector<uint32_t> way{point};
  while (seconds[point] > 0) {
    std::pair best(kInfinity, kNoPoint);
    for (const Edge& edge : back.from(point)) {
      if (seconds[edge.to] < seconds[point])
        best = std::min(best, {std::abs(seconds[edge.to] + edge.seconds - seconds[point]), edge.to});
    }
    if (best.second == kNoPoint) break;
    way.push_back(point = best.second);
  }
  std::ranges::reverse(way);
  return way;
}

Walks::Walks(const Site& site, std::span<const Lock> locks, std::span<const uint32_t> starts)
    : seconds(site.floor.size(), kInfinity), legs_{Leg{.open = std::vector<bool>(locks.size())}} {
  for (size_t i = 0; i < legs_.size(); ++i) {
    Leg& leg = legs_[i];
    std::vector<Lock> shut;
    for (size_t lock = 0; lock < locks.size(); ++lock) {
      if (!leg.open[lock]) shut.push_back(locks[lock]);
    }
    const std::span<const uint32_t> from = i == 0 ? starts : std::span(&leg.key, 1);
    leg.seconds = shut.empty() ? seconds_from(site, from) : travel_seconds(with_shut(site.graph, shut), from);
    for (size_t point = 0; point < seconds.size(); ++point)
      seconds[point] = std::min(seconds[point], leg.began + leg.seconds[point]);
    follow(i, site, locks);
  }
}

void Walks::follow(size_t leg, const Site& site, std::span<const Lock> locks) {
  std::map<uint32_t, std::vector<size_t>> opened_at;
  for (size_t lock = 0; lock < locks.size(); ++lock) {
    for (const size_t key : locks[lock].keys) {
      const uint32_t point = site.marker_points[key];
      if (!legs_[leg].open[lock] && point != kNoPoint && legs_[leg].seconds[point] < kInfinity)
        opened_at[point].push_back(lock);
    }
  }
  const bool at_once = legs_.size() + opened_at.size() > kMostLegs;
  std::vector<Leg> next;
  for (const auto& [point, opened] : opened_at) {
    if (next.empty() || !at_once) next.push_back({.previous = leg, .open = legs_[leg].open});
    for (const size_t lock : opened) next.back().open[lock] = true;
    const float arrival = legs_[leg].began + legs_[leg].seconds[point];
    if (arrival >= next.back().began) std::tie(next.back().key, next.back().began) = std::pair(point, arrival);
  }
  for (Leg& offered : next) {
    const auto same = std::find_if(legs_.begin() + static_cast<ptrdiff_t>(leg) + 1, legs_.end(), [&](const Leg& known) {
      return known.key == offered.key && known.open == offered.open;
    });
    if (same == legs_.end()) {
      legs_.push_back(std::move(offered));
    } else if (offered.began < same->began) {
      *same = std::move(offered);
    }
  }
}

std::vector<Walks::Step> Walks::steps_to(uint32_t point, const Graph& back) const {
  if (!reaches(point)) return {};
  std::vector<Step> steps;
  const Leg* leg =
      &*std::ranges::min_element(legs_, {}, [&](const Leg& one) { return one.began + one.seconds[point]; });
  for (; point != kNoPoint; point = leg->key, leg = &legs_[leg->previous]) {
    std::vector<uint32_t> way = way_to(point, back, leg->seconds);
    if (!steps.empty()) way.pop_back();
    for (size_t i = way.size(); i-- > 0;) steps.push_back({way[i], leg->began + leg->seconds[way[i]]});
  }
  std::ranges::reverse(steps);
  return steps;
}

std::vector<uint32_t> Walks::route_to(uint32_t point, const Graph& back) const {
  const std::vector<Step> steps = steps_to(point, back);
  std::vector<uint32_t> route(steps.size());
  std::ranges::transform(steps, route.begin(), &Step::point);
  return route;
}

}  // namespace playheat::review

// Khan (2021), section 4.4: a Markov chain over position clusters, with each row of counts normalised.
#include <memory>
#include <queue>

#include "base/error.h"
#include "base/parallel.h"
#include "telemetry/count/play_counts.h"

namespace playheat {
namespace {

struct Leg {
  uint32_t to;
  Path way;  ///< After the point that it leaves from.
};

struct Stop {
  uint32_t point = kNoPoint;  ///< The cluster's busiest.
  std::vector<Leg> legs;
  std::vector<uint32_t> counts;  ///< For each leg.
};

struct CountedChain {
  std::vector<Stop> stops;
  std::vector<double> seconds_up_to;  ///< Summed over the stops, for drawing the first.
};

/// Dijkstra's search from one point, which goes no further than it is asked to.
class WayFinder {
 public:
  explicit WayFinder(const Graph& graph) : graph_(graph), seconds_(graph.size(), kInfinity), before_(graph.size()) {}

  void start(uint32_t point) {
    for (const uint32_t touched : touched_) seconds_[touched] = kInfinity;
    touched_.clear();
    arrivals_ = {};
    reach(point, 0, kNoPoint);
  }

  /// The quickest way, timed to take `seconds`. Players do what the graph can't, such as rocket jumps: where it has no
  /// way that is nearly as quick, this is a single hop.
  Path way_to(uint32_t goal, float seconds) {
    const float longest = 2 * seconds + 0.5F;
    while (!arrivals_.empty() && arrivals_.top().first < std::min(longest, seconds_[goal])) {
      const auto [time, point] = arrivals_.top();
      arrivals_.pop();
      if (time > seconds_[point]) continue;
      for (const Edge& edge : graph_.from(point)) reach(edge.to, time + edge.seconds, point);
    }
    if (seconds_[goal] == 0 || seconds_[goal] > longest) return {{goal}, {seconds}};
    Path way;
    for (uint32_t point = goal; before_[point] != kNoPoint; point = before_[point]) {
      way.points.push_back(point);
      way.times.push_back(seconds * seconds_[point] / seconds_[goal]);
    }
    std::ranges::reverse(way.points);
    std::ranges::reverse(way.times);
    return way;
  }

 private:
  using Arrival = std::pair<float, uint32_t>;

  void reach(uint32_t point, float time, uint32_t from) {
    if (time >= seconds_[point]) return;
    touched_.push_back(point);
    seconds_[point] = time;
    before_[point] = from;
    arrivals_.emplace(time, point);
  }

  const Graph& graph_;
  std::vector<float> seconds_;
  std::vector<uint32_t> before_, touched_;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> arrivals_;
};

CountedChain chain_of(const Site& site, const PlayCounts& play) {
  const std::vector<uint32_t> cluster_of = cluster_floor(site);
  const size_t clusters = std::ranges::max(cluster_of) + 1;
  CountedChain chain{std::vector<Stop>(clusters), std::vector<double>(clusters)};
  for (uint32_t point = 0; point < cluster_of.size(); ++point) {
    uint32_t& busiest = chain.stops[cluster_of[point]].point;
    if (busiest == kNoPoint || play.seconds[point] > play.seconds[busiest]) busiest = point;
    chain.seconds_up_to[cluster_of[point]] += play.seconds[point];
  }
  for (size_t i = 1; i < clusters; ++i) chain.seconds_up_to[i] += chain.seconds_up_to[i - 1];
  parallel_ranges(clusters, 1 + clusters / 16, [&](size_t begin, size_t end) {
    WayFinder finder(site.graph);
    for (size_t from = begin; from < end; ++from) {
      Stop& stop = chain.stops[from];
      finder.start(stop.point);
      for (const Transition& step :
           std::ranges::equal_range(play.transitions, static_cast<uint32_t>(from), {}, &Transition::from)) {
        stop.legs.push_back({step.to, finder.way_to(chain.stops[step.to].point, step.seconds)});
        stop.counts.push_back(step.count);
      }
    }
  });
  return chain;
}

}  // namespace

PathSampler counted_chain(const Site& site, const PlayCounts& play) {
  const auto chain = std::make_shared<const CountedChain>(chain_of(site, play));
  if (chain->seconds_up_to.back() <= 0)
    fail(Fault::bad_input, "the telemetry has no time spent on this level's floor.");
  return [chain](Random& random, float seconds) {
    const auto& sums = chain->seconds_up_to;
    const Stop* stop = &chain->stops[std::ranges::upper_bound(sums, random.uniform() * sums.back()) - sums.begin()];
    Path path{{stop->point}, {0}};
    while (!stop->legs.empty() && path.times.back() < seconds) {
      const Leg& leg = stop->legs[random.weighted(stop->counts)];
      const float start = path.times.back();
      for (size_t i = 0; i < leg.way.points.size() && path.times.back() < seconds; ++i) {
        path.points.push_back(leg.way.points[i]);
        path.times.push_back(start + leg.way.times[i]);
      }
      stop = &chain->stops[leg.to];
    }
    return path;
  };
}

}  // namespace playheat

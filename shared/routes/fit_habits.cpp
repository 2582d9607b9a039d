#include "routes/fit_habits.h"

#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "base/parallel.h"
#include "routes/sample_paths.h"
#include "routes/traffic.h"

namespace playheat {
namespace {

constexpr size_t kPatches = 160;
/// Time that no route explains, spread evenly, so that a quiet patch is never infinitely surprising.
constexpr double kBackground = 0.2;
/// Against the misfit of all the maps together, so one map moves the habits less than many do.
constexpr double kPull = 8e-3;
/// An item's own name says nothing of another game, so its class is made to explain what it can.
constexpr double kPullOnNames = 2;
/// A map with this much play counts for half as much as one with plenty.
constexpr double kHalfWeightSeconds = 3000;
constexpr size_t kMostItemNames = 20;
/// For each way of walking, shared among a map's legs.
constexpr size_t kSampleWalks = 4000;

/// For each point, its patch: the nearest of some evenly spread points.
std::vector<uint16_t> patches_of(const RouteMap& map) {
  const size_t count = map.site.floor.size(), patches = std::min(kPatches, count);
  std::vector<uint32_t> seeds;
  std::vector<uint16_t> patch(count);
  for (size_t i = 0; i < patches; ++i) {
    seeds.push_back(static_cast<uint32_t>((2 * i + 1) * count / (2 * patches)));
    patch[seeds.back()] = static_cast<uint16_t>(i);
  }
  const EffortField field = map.effort.field_to(seeds);
  for (const uint32_t point : field.order.subspan(patches)) {
    float likeliest = 0;
    field.for_each_step(point, [&](const Step& step, float chance) {
      if (chance > likeliest) std::tie(patch[point], likeliest) = std::pair(patch[step.to], chance);
    });
  }
  return patch;
}

/// One map, reduced to what makes trying out habits cheap: sample walks of every leg, by patch.
class Trial {
 public:
  Trial(const Observed& observed, const Habits& usual)
      : map_(*observed.map),
        teams_(observed.teams),
        weight_(weight_of_play(observed.seconds)),
        walks_(map_.stops.size() * map_.goal_count),
        surroundings_(map_.goal_count) {
    const std::vector<uint16_t> patch = patches_of(map_);
    for (size_t point = 0; point < patch.size(); ++point) {
      played_[patch[point]] += observed.seconds[point];
      areas_[patch[point]] += map_.site.floor.areas[point];
    }
    normalise(played_);
    normalise(areas_);
    for (size_t goal = 0; goal < map_.goal_count; ++goal) {
      for (const auto& [point, share] : surroundings(map_.site, map_.stops[goal]))
        surroundings_[goal][patch[point]] += share;
    }
    const LegWalker walker(map_);
    const size_t samples = kSampleWalks / std::max<size_t>(walks_.size(), 1) + 1;
    Random random(1);
    for (size_t leg = 0; leg < walks_.size(); ++leg) {
      const size_t from = leg / map_.goal_count, to = leg % map_.goal_count;
      for (size_t i = 0; i < samples * kWays && map_.seconds_between(from, to) < kInfinity; ++i) {
        const auto way = static_cast<Way>(i % kWays);
        const LegWalker::Walk walk = walker.walk(usual, from, to, way, random);
        for (size_t step = 0; step < walk.points.size(); ++step)
          walks_[leg][i % kWays][patch[walk.points[step]]] += walk.seconds[step] / static_cast<float>(samples);
        if (way == Way::wander && walk.through != kNoPoint)
          walks_[leg][kWays][patch[walk.through]] += 1 / static_cast<float>(samples);
      }
    }
  }

  double misfit(const Habits& habits) const {
    ByPatch seconds{};
    const auto add = [&](const ByPatch& values, float factor) {
      for (size_t i = 0; i < kPatches; ++i) seconds[i] += factor * values[i];
    };
    for (const size_t team : teams_) {
      for (const Leg& leg : legs_of(map_, habits, team)) {
        const auto& walks = walks_[leg.from * map_.goal_count + leg.to];
        for (size_t way = 0; way < kWays; ++way) add(walks[way], leg.rates[way]);
        add(walks[kWays], leg.rates.back() * habits.lingering.back());
        add(surroundings_[leg.to], leg.rate() * habits.lingering[static_cast<size_t>(map_.stops[leg.to].kind)]);
      }
    }
    normalise(seconds);
    double overlap = 0;
    for (size_t i = 0; i < kPatches; ++i)
      overlap += std::sqrt(played_[i] * std::lerp(double{seconds[i]}, double{areas_[i]}, kBackground));
    return weight_ * (1 - overlap);
  }

 private:
  using ByPatch = std::array<float, kPatches>;

  static void normalise(ByPatch& values) {
    const auto total = static_cast<float>(std::accumulate(values.begin(), values.end(), 1e-30));
    for (float& value : values) value /= total;
  }

  const RouteMap& map_;
  std::vector<size_t> teams_;
  double weight_;
  ByPatch played_{}, areas_{};
  /// For each leg: the seconds by Way, and then where a wander was bound.
  std::vector<std::array<ByPatch, kWays + 1>> walks_;
  std::vector<ByPatch> surroundings_;
};

/// The names on the most maps. One that is on a single map of several would only fit that map.
std::vector<std::string> common_items(std::span<const Observed> maps) {
  std::map<std::string, size_t> map_counts;
  for (const Observed& observed : maps) {
    std::set<std::string> names;
    for (const Stop& goal : observed.map->goals()) {
      for (const Member& member : goal.members) names.insert(member.item);
    }
    for (const std::string& name : names) ++map_counts[name];
  }
  std::vector<std::string> common;
  for (const auto& [name, count] : map_counts) {
    if (!name.empty() && count >= std::min<size_t>(2, maps.size())) common.push_back(name);
  }
  std::ranges::stable_sort(common, std::greater{}, [&](const std::string& name) { return map_counts[name]; });
  common.resize(std::min(common.size(), kMostItemNames));
  return common;
}

/// Every free number, and the names' factors last. Only ratios of shares and of appeals matter, so the first of each
/// stays put.
std::vector<float*> dials_of(Habits& habits) {
  std::vector<float*> dials{&habits.life_seconds, &habits.high_ground, &habits.strong_items, &habits.lanes,
                            &habits.own_flag};
  for (std::vector<float>* list :
       {&habits.shares, &habits.appeal, &habits.nearness, &habits.lingering, &habits.name_factors}) {
    const bool ratios = list == &habits.shares || list == &habits.appeal;
    for (size_t i = ratios ? 1 : 0; i < list->size(); ++i) dials.push_back(&(*list)[i]);
  }
  return dials;
}

}  // namespace

double weight_of_play(std::span<const float> seconds) {
  const double total = std::accumulate(seconds.begin(), seconds.end(), 0.0);
  return total / (total + kHalfWeightSeconds);
}

Habits fit_habits(std::span<const Observed> maps, Habits usual) {
  std::vector<std::optional<Trial>> trials(maps.size());
  parallel_for(trials.size(), [&](size_t i) { trials[i].emplace(maps[i], usual); });

  usual.item_names = common_items(maps);
  usual.name_factors.assign(usual.item_names.size(), 1);
  Habits habits = usual;
  const std::vector<float*> dials = dials_of(habits), origins = dials_of(usual);
  const auto cost = [&]() -> double {
    if (!is_valid(habits)) return kInfinity;
    std::vector<double> misfits(trials.size());
    parallel_for(trials.size(), [&](size_t i) { misfits[i] = trials[i]->misfit(habits); });
    double pull = 0;
    for (size_t i = 0; i < dials.size(); ++i) {
      const bool of_name = i + usual.item_names.size() >= dials.size();
      if (*origins[i] > 0)
        pull += kPull * (of_name ? kPullOnNames : 1) * std::pow(std::log(*dials[i] / *origins[i]), 2);
    }
    return std::accumulate(misfits.begin(), misfits.end(), 0.0) + pull;
  };
  // A compass search by ever smaller factors.
  double least = cost();
  for (const float factor : {2.5F, 1.8F, 1.4F, 1.2F}) {
    for (float* dial : dials) {
      bool moved = false;
      for (const float turn : {factor, 1 / factor}) {
        for (bool better = !moved; better;) {
          const float before = std::exchange(*dial, *dial * turn);
          const double tried = cost();
          better = tried < least - 1e-6;
          moved |= better;
          least = better ? tried : least;
          if (!better) *dial = before;
        }
      }
    }
  }
  return habits;
}

}  // namespace playheat

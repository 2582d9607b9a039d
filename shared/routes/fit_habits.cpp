#include "routes/fit_habits.h"

#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "base/parallel.h"
#include "routes/traffic.h"
#include "routes/wander.h"

namespace playheat {
namespace {

constexpr size_t kPatches = 160;
/// Time that no route explains, spread evenly, so that a quiet patch is never infinitely surprising.
constexpr double kBackground = 0.2;
constexpr double kPull = 3e-4;
/// A map with this much play counts for half as much as one with plenty.
constexpr double kHalfWeightSeconds = 3000;
constexpr size_t kMostItemNames = 20;

/// For each point, its patch: the nearest of some evenly spread points.
std::vector<uint16_t> patches_of(const RouteMap& map) {
  const size_t count = map.site.floor.size(), patches = std::min(kPatches, count);
  std::vector<uint32_t> seeds;
  std::vector<uint16_t> patch(count);
  for (size_t i = 0; i < patches; ++i) {
    seeds.push_back(static_cast<uint32_t>((2 * i + 1) * count / (2 * patches)));
    patch[seeds.back()] = static_cast<uint16_t>(i);
  }
  const EffortField field = map.effort().field_to(seeds);
  for (const uint32_t point : field.order) {
    for (const EffortGraph::Step& step : map.effort().from(point)) {
      if (field.ticks[step.to] < field.ticks[point] && field.ticks[step.to] + step.ticks == field.ticks[point])
        patch[point] = patch[step.to];
    }
  }
  return patch;
}

/// One map, reduced to what makes trying out habits cheap: a sample walk of every leg, by patch.
class Trial {
 public:
  explicit Trial(const Observed& observed) : map_(*observed.map), played_(kPatches), areas_(kPatches) {
    const std::vector<uint16_t> patch = patches_of(map_);
    for (size_t point = 0; point < patch.size(); ++point) {
      played_[patch[point]] += observed.seconds[point];
      areas_[patch[point]] += map_.site.floor.areas[point];
    }
    const double seconds = std::accumulate(played_.begin(), played_.end(), 0.0);
    weight_ = seconds / (seconds + kHalfWeightSeconds);
    normalise(played_);
    normalise(areas_);
    const Itinerary itinerary(map_, {});
    Random random(1);
    for (size_t stop = 0; stop < itinerary.stop_count(); ++stop) {
      for (const Goal& goal : map_.goals) walk_leg(itinerary.point_of(stop), goal, patch, random);
    }
    for (const Goal& goal : map_.goals) {
      std::vector<double>& shares = surroundings_.emplace_back(kPatches);
      for (const auto& [point, share] : surroundings(map_, goal)) shares[patch[point]] += share;
    }
  }

  double misfit(const Habits& habits) const {
    const Itinerary itinerary(map_, habits);
    const std::vector<double> departures = itinerary.departures();
    std::vector<double> seconds(kPatches), survivals(kAges);
    for (size_t age = 0; age < kAges; ++age) survivals[age] = std::exp(-static_cast<double>(age) / habits.life_seconds);
    for (size_t stop = 0, leg = 0; stop < departures.size(); ++stop) {
      for (const double chance : itinerary.choices(stop)) {
        for (size_t i = first_stay_[leg]; i < first_stay_[leg + 1]; ++i) {
          seconds[stays_[i].patch] += departures[stop] * chance * stays_[i].seconds * survivals[stays_[i].age];
        }
        ++leg;
      }
    }
    for (size_t g = 0; g < map_.goals.size(); ++g) {
      const double lingering = departures[g] * habits.lingering[static_cast<size_t>(map_.goals[g].kind)];
      for (size_t i = 0; i < kPatches; ++i) seconds[i] += lingering * surroundings_[g][i];
    }
    normalise(seconds);
    double overlap = 0;
    for (size_t i = 0; i < kPatches; ++i)
      overlap += std::sqrt(played_[i] * std::lerp(seconds[i], areas_[i], kBackground));
    return weight_ * (1 - overlap);
  }

 private:
  static constexpr size_t kAges = 1024;

  struct Stay {
    uint16_t patch;
    uint16_t age;  ///< Whole seconds of effort since the leg began.
    float seconds;
  };

  static void normalise(std::vector<double>& values) {
    const double total = std::accumulate(values.begin(), values.end(), 1e-30);
    for (double& value : values) value /= total;
  }

  void walk_leg(uint32_t point, const Goal& goal, std::span<const uint16_t> patch, Random& random) {
    const float whole = map_.seconds_to(goal, point);
    while (whole != kInfinity && point != goal.point) {
      if (stays_.size() == first_stay_.back() || stays_.back().patch != patch[point]) {
        const float age = std::min(whole - map_.seconds_to(goal, point) + 0.5F, kAges - 1.0F);
        stays_.push_back({patch[point], static_cast<uint16_t>(age), 0});
      }
      const Edge& edge = random_step(map_, goal, point, random);
      stays_.back().seconds += step_seconds(map_.site, edge);
      point = edge.to;
    }
    first_stay_.push_back(stays_.size());
  }

  const RouteMap& map_;
  double weight_;
  std::vector<double> played_, areas_;
  std::vector<Stay> stays_;
  std::vector<size_t> first_stay_{0};
  std::vector<std::vector<double>> surroundings_;
};

/// The names on the most maps. One that is on a single map of several would only fit that map.
std::vector<std::string> common_items(std::span<const Observed> maps) {
  std::map<std::string, size_t> map_counts;
  for (const Observed& observed : maps) {
    std::set<std::string> names;
    for (const Goal& goal : observed.map->goals) {
      for (const auto& item : goal.items) names.insert(item.first);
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

/// Every free number. Only ratios of shares and of appeals matter, so the first of each stays put.
std::vector<float*> dials_of(Habits& habits) {
  std::vector<float*> dials{&habits.life_seconds, &habits.high_ground};
  for (std::vector<float>* list :
       {&habits.shares, &habits.appeal, &habits.nearness, &habits.lingering, &habits.name_factors}) {
    const bool ratios = list == &habits.shares || list == &habits.appeal;
    for (size_t i = ratios ? 1 : 0; i < list->size(); ++i) dials.push_back(&(*list)[i]);
  }
  return dials;
}

}  // namespace

Habits fit_habits(std::span<const Observed> maps) {
  std::vector<Observed> played;
  std::ranges::copy_if(maps, std::back_inserter(played),
                       [](const Observed& map) { return std::ranges::max(map.seconds) > 0; });
  if (played.empty()) return {};
  std::vector<std::optional<Trial>> trials(played.size());
  parallel_for(trials.size(), [&](size_t i) { trials[i].emplace(played[i]); });

  Habits defaults{.item_names = common_items(played)};
  defaults.name_factors.assign(defaults.item_names.size(), 1);
  Habits habits = defaults;
  const std::vector<float*> dials = dials_of(habits), origins = dials_of(defaults);
  const auto cost = [&]() -> double {
    if (!is_valid(habits)) return kInfinity;
    std::vector<double> misfits(trials.size());
    parallel_for(trials.size(), [&](size_t i) { misfits[i] = trials[i]->misfit(habits); });
    double pull = 0;
    for (size_t i = 0; i < dials.size(); ++i) pull += kPull * std::pow(std::log(*dials[i] / *origins[i]), 2);
    return std::accumulate(misfits.begin(), misfits.end(), 0.0) / static_cast<double>(misfits.size()) + pull;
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

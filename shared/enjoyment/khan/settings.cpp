#include "enjoyment/khan/settings.h"

#include "base/statistics.h"
#include "base/text.h"
#include "floor/travel_time.h"
#include "study/training_set.h"

namespace playheat {
namespace {

constexpr float kShortestPeriod = 0.01F, kLongestPeriod = 60;
constexpr uint32_t kLongestMotionWindow = 16, kLongestMomentWindow = 200, kMostClusters = 100;

/// The time to reach nearly all of the floor, averaged over a few starting points.
double crossing_seconds(const Site& site) {
  constexpr size_t kStarts = 8;
  std::vector<double> crossings;
  for (size_t i = 0; i < kStarts; ++i) {
    const auto start = static_cast<uint32_t>(site.floor.size() * (2 * i + 1) / (2 * kStarts));
    std::vector<double> reached;
    for (const float seconds : travel_seconds(site.graph, {&start, 1})) {
      if (std::isfinite(seconds)) reached.push_back(seconds);
    }
    crossings.push_back(quantile(std::move(reached), 0.95));
  }
  return mean(crossings);
}

struct Pace {
  double crossing_seconds = 0;
  double row_seconds = 0;
};

/// Medians over the maps and the rows.
Pace pace_of(const TrainingSet& set, std::span<const uint32_t> playthroughs) {
  constexpr size_t kRowsLookedAt = 32;
  std::vector<bool> measured(set.sites.size());
  std::vector<double> crossings, intervals;
  for (const uint32_t playthrough : playthroughs) {
    const uint32_t map = set.study.playthroughs[playthrough].map;
    if (!measured[map]) crossings.push_back(crossing_seconds(set.sites[map]));
    measured[map] = true;
    const std::vector<float>& times = set.plays[playthrough].trail.times;
    for (size_t row = 1; row < times.size(); row += 1 + times.size() / kRowsLookedAt) {
      intervals.push_back(times[row] - times[row - 1]);
    }
  }
  if (intervals.empty()) return {};
  return {quantile(std::move(crossings), 0.5), quantile(std::move(intervals), 0.5)};
}

}  // namespace

KhanSettings default_khan_settings(Method method, const TrainingSet& set, std::span<const uint32_t> playthroughs) {
  // Chosen by held-out ratings, as docs/khan.md describes.
  constexpr double kFewestSamplesInAMoment = 6, kMostSamplesInAMoment = 12;
  KhanSettings settings = thesis_khan_settings(method);
  settings.encoding = Encoding::spheres;
  settings.ray_reach = KhanSettings{}.ray_reach;
  if (method == Method::pre) {
    settings.motion_clusters = settings.behaviour_clusters = 60;
    settings.moment_clusters = 100;
  }
  // A moment lasts one crossing. Sampling faster than the telemetry adds nothing, so a slow rate shortens the windows.
  const Pace pace = pace_of(set, playthroughs);
  const double period = std::max(pace.row_seconds, pace.crossing_seconds / kMostSamplesInAMoment);
  settings.period = std::clamp(static_cast<float>(std::round(period * 10) / 10), 0.1F, kLongestPeriod);
  settings.moment_window = static_cast<uint32_t>(
      std::clamp(std::round(pace.crossing_seconds / settings.period), kFewestSamplesInAMoment, kMostSamplesInAMoment));
  settings.behaviour_window = std::max(3U, settings.moment_window / (method == Method::pre ? 3 : 2));
  settings.motion_window = 2;
  return settings;
}

KhanSettings thesis_khan_settings(Method method) {
  const bool pre = method == Method::pre;
  return {.encoding = Encoding::distance,
          .ray_reach = 200 / Player{}.height,
          .period = 3,
          .motion_window = pre ? 6U : 2U,
          .behaviour_window = pre ? 16U : 20U,
          .moment_window = 50,
          .motion_clusters = pre ? 12U : 22U,
          .behaviour_clusters = pre ? 3U : 7U,
          .weight_decay = pre ? 5.0F : 15.0F};
}

std::string objection_to(const KhanSettings& settings) {
  const auto between = [](auto value, auto low, auto high) { return value >= low && value <= high; };
  if (!between(settings.period, kShortestPeriod, kLongestPeriod)) {
    return text("the period must be from ", kShortestPeriod, " to ", kLongestPeriod, " seconds.");
  }
  if (!between(settings.motion_window, 1U, kLongestMotionWindow) ||
      settings.behaviour_window <= settings.motion_window || settings.moment_window <= settings.behaviour_window ||
      settings.moment_window > kLongestMomentWindow) {
    return text("each of the three windows must be longer than the one before, the first from 1 to ",
                kLongestMotionWindow, " samples and the last at most ", kLongestMomentWindow, ".");
  }
  for (const uint32_t count : {settings.motion_clusters, settings.behaviour_clusters, settings.moment_clusters}) {
    if (!between(count, 1U, kMostClusters))
      return text("each count of clusters must be from 1 to ", kMostClusters, ".");
  }
  if (!between(settings.ray_reach, 1.0F, 1000.0F)) return "the rays' reach must be from 1 to 1,000 player heights.";
  if (!between(settings.neighbour_share, 0.0F, 1.0F)) return "the share of neighbours must be from 0 to 1.";
  if (!between(settings.weight_decay, 0.0F, 100.0F)) return "the weight decay must be from 0 to 100.";
  return "";
}

}  // namespace playheat

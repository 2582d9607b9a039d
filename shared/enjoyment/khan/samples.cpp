#include "enjoyment/khan/samples.h"

#include <numeric>

#include "base/error.h"
#include "base/parallel.h"
#include "enjoyment/khan/encoding.h"
#include "learn/k_means.h"

namespace playheat {
namespace {

constexpr uint64_t kMostSamples = 50'000'000;
/// The floor has a position cluster for each square this many player heights wide.
constexpr double kClusterWidth = 1.5;
constexpr double kMostPositionClusters = 4000;
constexpr size_t kPositionsPerCluster = 8;

/// A row that is on the floor, on a clock that a death or a gap moves on by one period at most.
struct TrailStop {
  size_t row;
  double clock;
  Vec3 position;
};

std::vector<TrailStop> stops_of(const Trail& trail, float period) {
  std::vector<TrailStop> stops;
  bool unbroken = true;
  for (size_t row = 0; row < trail.size(); ++row) {
    unbroken = unbroken && trail.moved[row] != 0;
    if (trail.points[row] == kNoPoint) continue;
    TrailStop stop{row, 0, trail.positions[row]};
    if (!stops.empty()) {
      const TrailStop& last = stops.back();
      const double seconds = double{trail.times[row]} - trail.times[last.row];
      stop.clock = last.clock + (unbroken ? seconds : std::min<double>(seconds, period));
      stop.position = unbroken ? last.position + (stop.position - trail.positions[last.row]) : last.position;
    }
    stops.push_back(stop);
    unbroken = true;
  }
  return stops;
}

/// Forgives the rounding in times that are meant to be whole periods.
size_t sample_at(double clock, float period) { return static_cast<size_t>(clock / period + 1e-3); }

std::vector<Vec3> headings_of(std::span<const Vec3> positions) {
  constexpr float kStill = 0.01F;
  std::vector<Vec3> headings(positions.size());
  Vec3 heading;
  for (size_t i = 0; i < positions.size(); ++i) {
    if (i + 1 < positions.size() && distance(positions[i + 1], positions[i]) > kStill) {
      heading = normalised(positions[i + 1] - positions[i]);
    }
    headings[i] = heading;
  }
  return headings;
}

Matrix positions_of(const FloorPlan& floor, std::span<const uint32_t> points) {
  Matrix positions = Matrix::zeros(points.size(), 3);
  for (size_t i = 0; i < points.size(); ++i) {
    for (int axis = 0; axis < 3; ++axis) positions(i, axis) = floor.points[points[i]][axis];
  }
  return positions;
}

/// For each cluster of `visits`, the floor point nearest its centre, since the centre itself may be inside a wall.
std::vector<uint32_t> position_clusters(const Site& site, std::span<const uint32_t> visits) {
  const double area = std::accumulate(site.floor.areas.begin(), site.floor.areas.end(), 0.0);
  const double width = kClusterWidth * site.player.height;
  const auto count = static_cast<uint32_t>(std::clamp(area / (width * width), 1.0, kMostPositionClusters));
  Random random(1);
  std::vector<uint32_t> drawn(kPositionsPerCluster * count);
  for (uint32_t& point : drawn) point = visits[random.below(visits.size())];
  const Matrix positions = positions_of(site.floor, drawn);
  const Clustering clustering = k_means(positions, {.clusters = count, .most_rounds = 5});
  std::vector<uint32_t> middles;
  for (const uint32_t nearest : nearest_centres(clustering.centres, positions)) middles.push_back(drawn[nearest]);
  std::ranges::sort(middles);
  return middles;
}

/// Turns the plays' floor points into rows of the result.
Matrix cache_geometry(const Site& site, std::span<Samples* const> plays, const KhanSettings& settings) {
  std::vector<uint32_t> visits;
  for (const Samples* play : plays) visits.insert(visits.end(), play->places.begin(), play->places.end());
  if (visits.empty()) return {};
  const std::vector<uint32_t> middles = position_clusters(site, visits);

  std::vector<uint32_t> cluster_of(site.floor.size(), kNoPoint), visited;
  for (const uint32_t point : visits) {
    if (std::exchange(cluster_of[point], 0) == kNoPoint) visited.push_back(point);
  }
  const std::vector<uint32_t> nearest =
      nearest_centres(positions_of(site.floor, visited), positions_of(site.floor, middles));
  for (size_t i = 0; i < visited.size(); ++i) cluster_of[visited[i]] = nearest[i];
  for (Samples* play : plays) {
    for (uint32_t& place : play->places) place = cluster_of[place];
  }
  return encode_geometry(site, middles, settings);
}

}  // namespace

Samples resample(const Trail& trail, float period) {
  const std::vector<TrailStop> stops = stops_of(trail, period);
  if (stops.empty()) return {};
  const size_t count = sample_at(stops.back().clock, period) + 1;
  Samples samples{.states = Matrix::zeros(count, trail.states.size() / trail.size()),
                  .actions = Matrix::zeros(count, trail.actions.size() / trail.size())};
  const size_t state_count = samples.states.columns, action_count = samples.actions.columns;

  for (size_t i = 0, next = 0; i < count; ++i) {
    const double clock = static_cast<double>(i) * period;
    while (next + 1 < stops.size() && stops[next].clock < clock) ++next;
    const TrailStop &before = stops[next == 0 ? 0 : next - 1], &after = stops[next];
    const double share = after.clock > clock ? (clock - before.clock) / (after.clock - before.clock) : 1;
    const size_t row = share < 0.5 ? before.row : after.row;
    samples.positions.push_back(before.position + (after.position - before.position) * static_cast<float>(share));
    samples.places.push_back(trail.points[row]);
    std::ranges::copy(std::span(trail.states).subspan(row * state_count, state_count), samples.states.row(i).begin());
  }
  // A row counts what happened since the row before, so a death belongs to the last place where the player lived.
  for (size_t row = 0, last = 0; row < trail.size(); ++row) {
    while (last + 1 < stops.size() && stops[last + 1].row < row) ++last;
    add_scaled(samples.actions.row(sample_at(stops[last].clock, period)),
               std::span(trail.actions).subspan(row * action_count, action_count));
  }
  samples.headings = headings_of(samples.positions);
  return samples;
}

Recordings record(const TrainingSet& set, std::span<const uint32_t> playthroughs, const KhanSettings& settings) {
  double living_seconds = 0;
  for (const uint32_t playthrough : playthroughs) {
    for (const float seconds : set.plays[playthrough].trail.seconds) living_seconds += seconds;
  }
  if (living_seconds / settings.period > kMostSamples) {
    fail(Fault::too_large, "a period of ", settings.period, " s cuts this telemetry into more than ",
         grouped(kMostSamples), " samples. Choose a longer one.");
  }

  Recordings recordings{std::vector<Samples>(playthroughs.size())};
  parallel_for(playthroughs.size(),
               [&](size_t i) { recordings.plays[i] = resample(set.plays[playthroughs[i]].trail, settings.period); });
  std::vector<std::vector<Samples*>> by_map(set.sites.size());
  for (size_t i = 0; i < playthroughs.size(); ++i) {
    by_map[set.study.playthroughs[playthroughs[i]].map].push_back(&recordings.plays[i]);
  }
  std::vector<Matrix> caches(by_map.size());
  parallel_for(by_map.size(), [&](size_t map) { caches[map] = cache_geometry(set.sites[map], by_map[map], settings); });
  uint32_t first_row = 0;
  for (size_t map = 0; map < by_map.size(); first_row += caches[map++].rows) {
    for (Samples* play : by_map[map]) {
      for (uint32_t& place : play->places) place += first_row;
    }
  }
  recordings.geometry = stacked(caches);
  return recordings;
}

void mean_geometry(const Matrix& geometry, std::span<const uint32_t> places, std::span<float> mean) {
  std::ranges::fill(mean, 0.0F);
  for (const uint32_t place : places) add_scaled(mean, geometry.row(place), 1 / static_cast<float>(places.size()));
}

}  // namespace playheat

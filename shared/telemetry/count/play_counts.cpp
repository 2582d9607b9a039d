#include "telemetry/count/play_counts.h"

#include "base/text.h"

namespace playheat {

std::vector<uint32_t> cluster_floor(const Site& site) {
  const std::vector<Vec3>& points = site.floor.points;
  const float radius = 1.5F * site.player.height;
  std::vector<uint32_t> cluster_of(points.size(), kNoPoint), members;
  uint32_t clusters = 0;
  for (uint32_t seed = 0; seed < points.size(); ++seed) {
    if (cluster_of[seed] != kNoPoint) continue;
    cluster_of[seed] = clusters;
    members.assign(1, seed);
    for (size_t i = 0; i < members.size(); ++i) {
      for (const Edge& edge : site.graph.from(members[i])) {
        const bool close = edge.move == Move::walk && distance(points[edge.to], points[seed]) <= radius;
        if (!close || cluster_of[edge.to] != kNoPoint) continue;
        cluster_of[edge.to] = clusters;
        members.push_back(edge.to);
      }
    }
    ++clusters;
  }
  return cluster_of;
}

RowTally& RowTally::operator+=(const RowTally& other) {
  playthroughs += other.playthroughs;
  rows += other.rows;
  duplicates += other.duplicates;
  corpses += other.corpses;
  off_floor += other.off_floor;
  gaps += other.gaps;
  return *this;
}

std::vector<std::string> RowTally::notices() const {
  std::vector<std::string> causes, sentences;
  if (duplicates > 0) causes.push_back(text(grouped(duplicates), " that repeat another"));
  if (corpses > 0) causes.push_back(text(grouped(corpses), " of dead players"));
  if (off_floor > 0) causes.push_back(text(grouped(off_floor), " with no reachable floor below"));
  if (!causes.empty()) {
    sentences.push_back(
        text("Of ", counted(rows + duplicates, "row"), " of telemetry, left out ", joined(causes), '.'));
  }
  if (gaps > 0)
    sentences.push_back(text("Left out the time and actions of ", counted(gaps, "gap"), " in the recording."));
  return sentences;
}

RowTally tally_of(const Track& track, const Trail& trail) {
  const auto unplaced = static_cast<uint64_t>(std::ranges::count(trail.points, kNoPoint));
  return {1, trail.size(), track.duplicates, trail.corpses, unplaced - trail.corpses, trail.gaps};
}

PlayCounter::PlayCounter(const Site& site, std::vector<std::string> actions)
    : action_names_(std::move(actions)),
      cluster_of_(cluster_floor(site)),
      samples_(site.floor.size()),
      seconds_(site.floor.size()),
      actions_(action_names_.size(), seconds_),
      steps_from_(std::ranges::max(cluster_of_) + 1),
      near_spawn_(5 * site.player.height) {
  for (const Team& team : teams_of(site.level.markers, mode_of(site.level))) {
    if (team.defends) defenders_seconds_ = seconds_;
    for (const size_t spawn : team.spawns)
      spawns_.push_back({site.level.frame.to_level(site.level.markers[spawn].at), team.defends});
  }
}

// Sides are told by where a life starts, since a team's name says nothing of its side, and teams swap at half time.
void PlayCounter::add_defenders(const Trail& trail) {
  std::optional<bool> defends;
  for (size_t row = 0; row < trail.size(); ++row) {
    if (trail.points[row] == kNoPoint) continue;
    if (!defends || !trail.moved[row]) {
      const auto gap = [&](const Spawn& spawn) { return distance(spawn.at, trail.positions[row]); };
      const Spawn nearest = std::ranges::min(spawns_, {}, gap);
      if (!defends || gap(nearest) < near_spawn_) defends = nearest.defends;
    }
    if (*defends) defenders_seconds_[trail.points[row]] += trail.seconds[row];
  }
}

void PlayCounter::add(const Track& track, const Trail& trail) {
  for (size_t row = 0; row < trail.size(); ++row) {
    const uint32_t point = trail.action_points[row];
    for (size_t action = 0; point != kNoPoint && action < actions_.size(); ++action) {
      const float count = trail.actions[row * actions_.size() + action];
      if (count != 0) actions_[action][point] += count;
    }
  }
  tally_ += tally_of(track, trail);
  add_moves(trail, 0, trail.size());
  if (!defenders_seconds_.empty()) add_defenders(trail);
}

void PlayCounter::add_moves(const Trail& trail, size_t first, size_t end) {
  // At the logger's own rate, a fast one would count mostly steps that stay put, and the chain would only dither.
  constexpr float kShortestStep = 0.9F;
  std::optional<size_t> from;
  for (size_t row = first; row < end; ++row) {
    if (!trail.moved[row]) from.reset();
    if (trail.points[row] == kNoPoint) continue;
    seconds_[trail.points[row]] += trail.seconds[row];
    ++samples_[trail.points[row]];
    if (from) {
      const float seconds = trail.times[row] - trail.times[*from];
      if (seconds < kShortestStep) continue;
      Steps& steps = steps_from_[cluster_of_[trail.points[*from]]][cluster_of_[trail.points[row]]];
      ++steps.count;
      steps.seconds += seconds;
    }
    from = row;
  }
}

PlayCounts PlayCounter::total() const {
  PlayCounts play{.seconds = {seconds_.begin(), seconds_.end()},
                  .defenders_seconds = {defenders_seconds_.begin(), defenders_seconds_.end()},
                  .samples = samples_,
                  .action_names = action_names_,
                  .tally = tally_};
  for (const std::vector<double>& counts : actions_) play.actions.emplace_back(counts.begin(), counts.end());
  for (uint32_t from = 0; from < steps_from_.size(); ++from) {
    for (const auto& [to, steps] : steps_from_[from]) {
      play.transitions.push_back({from, to, steps.count, static_cast<float>(steps.seconds / steps.count)});
    }
  }
  return play;
}

}  // namespace playheat

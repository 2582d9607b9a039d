#pragma once

#include <map>

#include "routes/path.h"
#include "telemetry/trail.h"

namespace playheat {

/// Khan's position clusters, grown along the floor so that none spans a wall or two storeys. Each is about two player
/// heights across. Gives the cluster of each floor point, numbered from 0.
std::vector<uint32_t> cluster_floor(const Site& site);

/// How often players were in one of `cluster_floor`'s clusters and, about a second later, in another or the same.
struct Transition {
  uint32_t from, to;
  uint32_t count;
  float seconds;  ///< The mean time that it took.
};

/// What became of the rows.
struct RowTally {
  uint64_t playthroughs = 0;
  uint64_t rows = 0;  ///< Not counting duplicates.
  uint64_t duplicates = 0, corpses = 0, off_floor = 0, gaps = 0;

  RowTally& operator+=(const RowTally& other);
  /// Sentences on what was left out.
  std::vector<std::string> notices() const;
};

RowTally tally_of(const Track& track, const Trail& trail);

/// What all the trails on one level add up to. Its size doesn't grow with their number.
struct PlayCounts {
  std::vector<float> seconds;               ///< Spent at each floor point.
  std::vector<float> defenders_seconds;     ///< The defenders' part of that. Empty unless the level has defenders.
  std::vector<uint32_t> samples;            ///< Rows at each floor point.
  std::vector<std::vector<float>> actions;  ///< For each action, its count at each floor point.
  std::vector<std::string> action_names;
  std::vector<Transition> transitions;  ///< In order of `from`, then of `to`.
  RowTally tally;
};

/// Adds trails up, one at a time.
class PlayCounter {
 public:
  PlayCounter(const Site& site, std::vector<std::string> actions);

  void add(const Track& track, const Trail& trail);
  /// Only the time, samples and transitions of some rows.
  void add_moves(const Trail& trail, size_t first, size_t end);
  PlayCounts total() const;

 private:
  struct Steps {
    uint32_t count = 0;
    double seconds = 0;
  };

  struct Spawn {
    Vec3 at;
    bool defends;
  };

  void add_defenders(const Trail& trail);

  std::vector<std::string> action_names_;
  std::vector<uint32_t> cluster_of_, samples_;
  // Sums of millions of rows outgrow a float.
  std::vector<double> seconds_, defenders_seconds_;
  std::vector<std::vector<double>> actions_;
  std::vector<std::map<uint32_t, Steps>> steps_from_;
  RowTally tally_;
  std::vector<Spawn> spawns_;
  float near_spawn_;
};

/// Paths from the counted transition matrix, equation 4.15 of Khan (2021). They start where players spent their time,
/// and go from cluster to cluster by the floor's own routes. The sampler keeps no reference to its arguments.
PathSampler counted_chain(const Site& site, const PlayCounts& play);

}  // namespace playheat

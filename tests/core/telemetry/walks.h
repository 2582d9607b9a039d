#pragma once

#include "floor/site.h"
#include "support/blockout.h"
#include "telemetry/align/alignment.h"
#include "telemetry/count/play_counts.h"

namespace playheat::testing {

/// Living rows at `positions`, `step` seconds apart.
inline Track track_through(std::vector<Vec3d> positions, float step = 1) {
  Track track{.positions = std::move(positions)};
  for (size_t row = 0; row < track.positions.size(); ++row) track.times.push_back(static_cast<float>(row) * step);
  track.alive.assign(track.size(), 1);
  return track;
}

inline Telemetry telemetry_of(std::vector<Track> tracks, std::vector<std::string> actions = {}) {
  return {std::move(actions), {}, [tracks = std::move(tracks)](const Telemetry::Visitor& visit) {
            for (size_t i = 0; i < tracks.size(); ++i) visit(std::to_string(i), tracks[i]);
          }};
}

inline std::vector<Track> tracks_of(const Telemetry& telemetry) {
  std::vector<Track> tracks;
  telemetry.for_each_track([&](const std::string& /*playthrough*/, const Track& track) { tracks.push_back(track); });
  return tracks;
}

/// Throws telemetry_off_floor.
inline PlayCounts count_play(const Site& site, const Telemetry& telemetry) {
  PlayCounter counter(site, telemetry.actions);
  PositionSample positions(site);
  telemetry.for_each_track([&](const std::string& /*playthrough*/, const Track& track) {
    positions.add(track);
    counter.add(track, lay_trail(site, track));
  });
  check_alignment({&positions, 1}, telemetry.axes);
  return counter.total();
}

inline Vec3d file_position(const Site& site, uint32_t point) {
  return site.level.frame.to_file(site.floor.points[point]);
}

}  // namespace playheat::testing

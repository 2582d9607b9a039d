#pragma once

#include "evaluation/evaluation.h"

namespace playheat {

/// Which floor two versions of a level have in common. Their grids need not line up.
struct FloorMatch {
  Frame aligned;           ///< Takes the old level to the new file's coordinates.
  bool moved = false;      ///< The whole level was moved or turned, and was matched by its own walls.
  bool same_grid = false;  ///< Their cells coincide, so neither is favoured by where its points happened to fall.
  std::vector<uint32_t> old_points;  ///< For each new point, the nearest old one, or kNoPoint.
  std::vector<uint32_t> new_points;  ///< For each old point, the nearest new one, or kNoPoint.
};

FloorMatch match_floors(const Evaluation& before, const Evaluation& after);

/// An edit can move the floor's grid, which adds noise. If it did, this is the frame to evaluate the new level in.
std::optional<Frame> frame_to_share(const Evaluation& before, const Evaluation& after, const FloorMatch& match);

/// `level` in another frame, such as an earlier version's, so that its floor is laid on the same grid.
Level in_frame(const Level& level, const Frame& frame);

/// Whether the visible surfaces and the markers are the same, but for the rounding that a compressed export brings.
bool looks_the_same(const Evaluation& before, const Evaluation& after, const Frame& aligned);

/// Whether their stamps are equal or, as for an export in another format, their visible surfaces are.
bool is_same_version(const Evaluation& a, const Evaluation& b);

}  // namespace playheat

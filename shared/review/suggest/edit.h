#pragma once

#include <map>

#include "review/subject.h"

namespace playheat::review {

/// A marker in the level's frame, along whose axes a box lies.
struct Addition {
  MarkerKind kind;
  Vec3 at, to;
  std::string name;
};

/// A change to a level's markers that may cure a flaw.
struct Edit {
  std::string summary;
  std::vector<Addition> added;
  std::map<size_t, Vec3> moved;
};
using Edits = std::vector<Edit>;

/// Likeliest first. `level` is the subject's, before its blocks and openings were made.
Edits edits_for(const Subject& subject, const Level& level, const Flaw& flaw);

/// Openings, bridges, ladders and steps where two parts of the floor come nearest, and of those the nearest to `focus`.
Edits joins_between(const Site& site, const std::function<bool(uint32_t)>& from,
                    const std::function<bool(uint32_t)>& to, Vec3 focus);
/// Moves of objectives, items or spawns that even out the teams' times.
Edits fairer_places(const Subject& subject);

/// Of the floor that a marker could be moved to, which is clear of walls, traps and other markers, the point of least
/// finite cost, or kNoPoint.
uint32_t best_place(const Subject& subject, const Edit& so_far, const std::function<float(uint32_t)>& cost);
/// Such as "move the hill 4 m".
std::string moves_summary(const Subject& subject, const Edit& edit);

/// The edit, repeated in each mirror image and turn that leaves the level's floor and markers as they are.
Edit made_symmetric(const Subject& subject, Edit edit);

}  // namespace playheat::review

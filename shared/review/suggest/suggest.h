#pragma once

#include "base/progress.h"
#include "level/level.h"
#include "review/review.h"

namespace playheat {

/// An edit that has been tried: it removes its finding and adds no error.
struct Suggestion {
  Finding fixes;
  std::string summary;          ///< What to do, as a sentence.
  Vec3 at;                      ///< Of the first change.
  std::string effects;          ///< What else it cures and what it costs, in sentences.
  std::vector<Marker> markers;  ///< The level's whole list, edited.
  std::vector<Finding> cures, adds;
  float seconds_changed = 0;  ///< The most by which any timing changes.
  PLAYHEAT_FIELDS(fixes, summary, at, effects, markers, cures, adds, seconds_changed)
};

struct SuggestOptions {
  Rules rules;
  std::optional<Finding> only;  ///< By its id and place. If absent, every finding that is not dismissed.
  bool first = false;           ///< Stop at the first edit that works, which may not be the best.
  PLAYHEAT_FIELDS(rules, only, first)
};

/// Up to three for each finding, in the findings' order, best first.
std::vector<Suggestion> suggest(const Level& level, const Player& player, const SuggestOptions& options = {},
                                const Progress& progress = {});

}  // namespace playheat

#pragma once

#include "level/level.h"
#include "level/player.h"
#include "telemetry/track.h"

namespace playheat {

/// A column of playthroughs.csv that says something about the player, such as skill.
struct Fact {
  std::string name;
  std::vector<std::string> labels;  ///< For each playthrough, as written; empty where unknown.
  std::vector<double> numbers;      ///< The same, NaN where unknown; empty unless the column is numeric.
};

struct Playthrough {
  std::string id;
  uint32_t map = 0;                ///< Into Study::levels.
  uint32_t match = 0;              ///< Numbered from 0 over the study. Without a match column, each has its own.
  std::optional<uint32_t> player;  ///< Numbered from 0.
  std::optional<double> rating;    ///< On the study's own scale; higher is better.
  std::optional<bool> won;
};

/// Indices of two playthroughs, of which the first was enjoyed more.
struct PreferredPair {
  uint32_t preferred, other;
};

/// A study as read from its folder.
struct Study {
  std::string name;
  std::string rating_column;   ///< Empty if there are no opinions.
  std::string rating_meaning;  ///< What that column is, in a sentence: a proxy is called a proxy.
  std::string rating_label;    ///< The same in a few words, for a legend.
  std::string played_by;       ///< Who played, as in "people in QuakeWorld"; empty if the study doesn't say.
  Player player;
  std::vector<Level> levels;              ///< In order of name.
  std::vector<Playthrough> playthroughs;  ///< In order of map, then of id.
  std::vector<Fact> facts;                ///< Only those declared or known to be facts, never another rating.
  std::vector<PreferredPair> pairs;
  Telemetry telemetry;
  std::vector<std::string> notices;  ///< What was left out, and why.
};

}  // namespace playheat

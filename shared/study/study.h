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

enum class OpinionKind : uint8_t { ratings, pairs, feelings, paintings };
constexpr auto enum_names(OpinionKind /*tag*/) { return std::array{"ratings", "pairs", "feelings", "paintings"}; }

/// A moment that a player marked.
struct Feeling {
  double time;  ///< On the clock of Track::start.
  float value;  ///< Above 0 if it was liked, and below if not. The player's strongest is 1 or -1.
  std::string note;

  auto operator<=>(const Feeling&) const = default;
};

struct Playthrough {
  std::string id;
  uint32_t map = 0;                ///< Into Study::levels.
  uint32_t match = 0;              ///< Numbered from 0 over the study. Without a match column, each has its own.
  std::optional<uint32_t> player;  ///< Into Study::players.
  std::optional<double> rating;    ///< On the study's own scale; higher is better.
  std::optional<bool> won;
  std::vector<Feeling> feelings;  ///< In order.
};

/// Indices of two playthroughs, of which the first was enjoyed more.
struct PreferredPair {
  uint32_t preferred, other;
};

/// A study as read from its folder.
struct Study {
  std::string name;
  std::string rating_column;      ///< Or else the kind of opinion that stands in for it. Empty if there are none.
  std::string rating_meaning;     ///< What that column is, in a sentence: a proxy is called a proxy.
  std::string rating_label;       ///< The same in a few words, for a legend.
  std::string played_by;          ///< Who played, as in "people in QuakeWorld"; empty if the study doesn't say.
  bool walked = false;            ///< The tracks are of testers who walked the levels, and say nothing of play.
  bool learns_paintings = false;  ///< If not, they are only scored.
  Player player;
  std::vector<std::string> players;
  std::vector<Level> levels;              ///< In order of name.
  std::vector<Playthrough> playthroughs;  ///< In order of map, then of id.
  std::vector<Fact> facts;                ///< Only those declared or known to be facts, never another rating.
  std::vector<PreferredPair> pairs;
  Telemetry telemetry;
  std::vector<std::string> notices;  ///< What was left out, and why.
};

}  // namespace playheat

#pragma once

#include "io/files.h"
#include "level/game.h"
#include "telemetry/read/log_format.h"

namespace playheat::cli {

struct RatingDescription {
  std::string meaning, label;
  std::optional<bool> lower_is_better;
  std::vector<std::string> order;  ///< The words that it is given in, from worst to best.
};

/// A study.json.
struct Description {
  Game game;
  LogFormat log;
  bool lists_columns = false;  ///< Whether it has `actions` or `states`, even empty.
  std::string telemetry_axes;
  double telemetry_scale = 1;
  std::optional<std::vector<std::string>> facts;
  std::map<std::string, RatingDescription> ratings;  ///< By `column_key`.
  std::vector<std::string> notices;
};

/// The defaults, for an empty path.
Description read_description(const fs::path& file);

}  // namespace playheat::cli

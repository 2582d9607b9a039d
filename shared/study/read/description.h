#pragma once

#include "study/files/file_source.h"

namespace playheat {

struct RatingDescription {
  std::string meaning, label;
  std::optional<bool> lower_is_better;
  std::vector<std::string> order;  ///< The words that it is given in, from worst to best.
};

/// A study.json.
struct Description {
  Game game;
  LogFormat log;
  std::string played_by;
  std::optional<std::vector<std::string>> facts;
  std::map<std::string, RatingDescription> ratings;  ///< By `column_key`.
  RatingDescription feeling;
  std::optional<double> feeling_neutral;
  bool walked = false;
  std::vector<std::string> notices;
};

/// Whether this text of a study.json says anything about how telemetry is read.
bool describes_telemetry(std::string_view json);

/// The defaults, for an empty path. `axes`, unless it is empty, wins over the file's.
Description read_description(const FileSource& files, const FilePath& file, std::string_view axes);

}  // namespace playheat

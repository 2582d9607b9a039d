// What `playheat check` and `playheat suggest` print. Places are in the level file's coordinates.
#pragma once

#include <span>

#include "floor/site.h"
#include "review/suggest/suggest.h"

namespace playheat::cli {

struct CheckedLevel {
  std::string file;
  std::string problem;  ///< Why it could not be checked, and then the rest is empty.
  Frame frame;
  Mode mode = Mode::deathmatch;
  Player player;
  std::vector<Marker> markers;
  std::vector<std::string> notices;
  Review review;
};

CheckedLevel checked_level(std::string file, const Site& site, const Rules& rules);

std::string review_text(const CheckedLevel& level);
std::string review_json(const CheckedLevel& level);
/// A row for each level.
std::string reviews_text(std::span<const CheckedLevel> levels);
std::string reviews_json(std::span<const CheckedLevel> levels);

/// `files` holds each one's markers.
std::string suggestions_text(std::span<const Suggestion> suggestions, std::span<const std::string> files,
                             const Frame& frame);
std::string suggestions_json(std::span<const Suggestion> suggestions, std::span<const std::string> files,
                             const Frame& frame);

}  // namespace playheat::cli

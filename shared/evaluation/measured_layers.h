#pragma once

#include "evaluation/evaluation.h"
#include "floor/blur.h"
#include "playtest/playtest.h"

namespace playheat {

/// The play that passes one filter, on each square metre of the floor, blurred.
struct Densities {
  struct Amounts {
    std::vector<float> seconds;
    std::vector<std::vector<float>> events;  ///< Of each kind. For a half, only kills and deaths.
  };
  Amounts all, first_half;
  std::vector<float> rows;
  std::vector<float> samples;  ///< Rows at each point, not blurred.
  float nearby = 0;            ///< The area that the blur averages over.
};

/// A minute of play nearby gives a rate its full colour.
inline constexpr float kEnoughSeconds = 60;

/// Which of the playtest's kinds of event a predicted layer is of, if any.
std::optional<size_t> kind_of(const Playtest& playtest, std::string_view layer);

FloorBlur measuring_blur(const Site& site);
Densities densities_of(const Site& site, const FloorBlur& blur, const Playtest& playtest,
                       std::span<const Passage> passages, bool with_halves);

/// For the report's one or two groups: time spent, each kind of event per minute spent, and how much play is behind
/// them. It names each total's layer. `titles` are the groups', with no names in them.
void add_measured_layers(Evaluation& evaluation, const FloorPlan& floor, const Playtest& playtest,
                         std::span<const Densities> groups, std::span<const std::string> titles);

}  // namespace playheat

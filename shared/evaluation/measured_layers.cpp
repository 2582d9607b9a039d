#include "evaluation/measured_layers.h"

#include <numeric>

#include "base/text.h"
#include "evaluation/layers.h"
#include "floor/blur.h"

namespace playheat {
namespace {

/// In player heights.
constexpr float kBlur = 1.5F;
/// A rate from fewer rows nearby than this is left blank.
constexpr float kLeastSamples = 5;

}  // namespace

void add_measured_layers(Evaluation& evaluation, const Site& site, const PlayCounts& play) {
  const std::vector<float>& areas = site.floor.areas;
  const float radius = kBlur * site.player.height;
  const FloorBlur blur(site.floor, radius);
  const auto density = [&](const auto& amounts) {
    std::vector<float> values;
    values.reserve(areas.size());
    for (size_t point = 0; point < areas.size(); ++point)
      values.push_back(static_cast<float>(amounts[point]) / areas[point]);
    return blur(std::move(values));
  };
  const auto sum = [](const auto& values) { return std::accumulate(values.begin(), values.end(), 0.0); };
  const std::vector<float> seconds = density(play.seconds), samples = density(play.samples);

  add_layer(evaluation, {.id = "time_spent",
                         .title = "Time spent",
                         .unit = "s/m²",
                         .description = text("Measured: the living time of ",
                                             counted(play.tally.playthroughs, "playthrough"), " around here."),
                         .group = LayerGroup::measured,
                         .high = legend_end(3 * sum(play.seconds) / sum(areas)),
                         .low_means = "Never visited",
                         .high_means = "Much visited",
                         .values = seconds});
  // The area that a Gaussian blur averages over.
  const float nearby = 4 * 3.1416F * radius * radius;
  for (size_t action = 0; action < play.actions.size(); ++action) {
    std::vector<float> rates = density(play.actions[action]);
    for (size_t point = 0; point < rates.size(); ++point) {
      const bool known = samples[point] * nearby >= kLeastSamples && seconds[point] > 0;
      rates[point] = known ? 60 * rates[point] / seconds[point] : std::numeric_limits<float>::quiet_NaN();
    }
    const std::string& name = play.action_names[action];
    add_layer(
        evaluation,
        {.id = name + "_per_minute",
         .title = name + " per minute",
         .unit = "per minute",
         .description = "Measured: how many for each minute spent around here. Blank where there are too few samples.",
         .group = LayerGroup::measured,
         .high = legend_end(120 * sum(play.actions[action]) / sum(play.seconds)),
         .low_means = "Never",
         .high_means = "Often",
         .values = std::move(rates)});
  }
  add_layer(evaluation, {.id = "samples",
                         .title = "Samples",
                         .unit = "rows",
                         .description = "Measured: the rows of telemetry at this floor point.",
                         .group = LayerGroup::measured,
                         .high = legend_end(3 * sum(play.samples) / static_cast<double>(areas.size())),
                         .low_means = "None",
                         .high_means = "Many",
                         .values = {play.samples.begin(), play.samples.end()}});
}

}  // namespace playheat

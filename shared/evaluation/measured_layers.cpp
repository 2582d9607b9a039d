#include "evaluation/measured_layers.h"

#include <numeric>

#include "base/text.h"
#include "evaluation/layers.h"
#include "table/cells.h"

namespace playheat {
namespace {

/// In player heights.
constexpr float kBlur = 1.5F;
/// A rate from fewer rows nearby than this is left blank.
constexpr float kLeastSamples = 2.5F;

std::vector<float> rates_of(const Densities& play, size_t kind) {
  std::vector<float> rates = play.all.events[kind];
  for (size_t point = 0; point < rates.size(); ++point) {
    const bool known = play.rows[point] * play.nearby >= kLeastSamples && play.all.seconds[point] > 0;
    rates[point] = known ? 60 * rates[point] / play.all.seconds[point] : std::numeric_limits<float>::quiet_NaN();
  }
  return rates;
}

/// Adds a layer of the first group and, where there are two, the same of the second and their difference.
class LayerSets {
 public:
  LayerSets(Evaluation& evaluation, std::span<const Densities> groups, std::span<const std::string> titles)
      : evaluation_(evaluation), groups_(groups), titles_(titles) {}

  /// Gives the first one's id.
  std::string add(Layer layer, const std::function<std::vector<float>(const Densities&)>& values_of) {
    layer.group = LayerGroup::measured;
    const size_t first = evaluation_.layers.size();
    for (size_t group = 0; group < groups_.size(); ++group) {
      Layer own = layer;
      own.description = text("Measured, from ", titles_[group], ": ", layer.description);
      own.values = values_of(groups_[group]);
      if (group > 0) {
        own.id = "versus_" + evaluation_.layers[first].id;
        own.title += ": second group";
        for (std::string& id : own.rests_on) id.insert(0, "versus_");
      }
      add_layer(evaluation_, std::move(own));
    }
    if (groups_.size() > 1 && !layer.unit.empty()) add_difference(evaluation_.layers[first], evaluation_.layers.back());
    return evaluation_.layers[first].id;
  }

 private:
  void add_difference(Layer layer, const Layer& second) {
    layer.id.insert(0, "difference_");
    layer.title += ": first group less second";
    layer.description = text("Measured: ", titles_[0], ", less ", titles_[1], '.');
    layer.scale = Scale::diverging;
    layer.high = legend_end(layer.high / 2);
    layer.low = -layer.high;
    layer.low_means = "More in the second";
    layer.high_means = "More in the first";
    layer.rests_on.insert(layer.rests_on.end(), second.rests_on.begin(), second.rests_on.end());
    for (size_t point = 0; point < layer.values.size(); ++point) layer.values[point] -= second.values[point];
    add_layer(evaluation_, std::move(layer));
  }

  Evaluation& evaluation_;
  std::span<const Densities> groups_;
  std::span<const std::string> titles_;
};

}  // namespace

std::optional<size_t> kind_of(const Playtest& playtest, std::string_view layer) {
  const auto kind = std::ranges::find_if(playtest.kinds, [&](const EventKind& each) {
    const std::string key = column_key(each.name);
    return key == layer || key + 's' == layer;
  });
  return kind == playtest.kinds.end() ? std::nullopt : std::optional<size_t>(kind - playtest.kinds.begin());
}

FloorBlur measuring_blur(const Site& site) { return blur_of(site, kBlur); }

Densities densities_of(const Site& site, const FloorBlur& blur, const Playtest& playtest,
                       std::span<const Passage> passages, bool with_halves) {
  const size_t points = site.floor.size(), kinds = playtest.kinds.size();
  // One blur of many columns costs far less than one for each. They are seconds, rows, each kind, and the half's.
  size_t width = 2 + kinds;
  const size_t half_seconds = with_halves ? width++ : 0;
  std::vector<size_t> half_events(kinds);
  for (const char* layer : {"kills", "deaths"}) {
    if (const auto kind = kind_of(playtest, layer); kind && with_halves) half_events[*kind] = width++;
  }
  width += -width % 4;

  // Sums of millions of rows outgrow a float.
  std::vector<double> sums(points * width);
  for (const Passage& passage : passages) {
    const Trail& trail = passage.track->trail;
    const bool in_half = with_halves && passage.in_first_half;
    for (uint32_t row = passage.first; row < passage.end; ++row) {
      if (trail.points[row] == kNoPoint) continue;
      double* here = &sums[trail.points[row] * width];
      here[0] += trail.seconds[row];
      ++here[1];
      if (in_half) here[half_seconds] += trail.seconds[row];
    }
    for (const PlayEvent& event : passage.events()) {
      sums[event.point * width + 2 + event.kind] += event.count;
      if (in_half && half_events[event.kind] != 0) sums[event.point * width + half_events[event.kind]] += event.count;
    }
  }

  const float radius = kBlur * site.player.height;
  Densities play{.samples = std::vector<float>(points), .nearby = 2 * 3.1416F * radius * radius};
  std::vector<float> values(sums.size());
  for (size_t point = 0; point < points; ++point) {
    play.samples[point] = static_cast<float>(sums[point * width + 1]);
    for (size_t i = point * width; i < (point + 1) * width; ++i)
      values[i] = static_cast<float>(sums[i]) / site.floor.areas[point];
  }
  values = blur(std::move(values), width);
  const auto column = [&](size_t at) {
    std::vector<float> picked(points);
    for (size_t point = 0; point < points; ++point) picked[point] = values[point * width + at];
    return picked;
  };
  play.all.seconds = column(0);
  play.rows = column(1);
  if (with_halves) play.first_half.seconds = column(half_seconds);
  for (size_t kind = 0; kind < kinds; ++kind) {
    play.all.events.push_back(column(2 + kind));
    play.first_half.events.push_back(half_events[kind] == 0 ? std::vector<float>() : column(half_events[kind]));
  }
  return play;
}

void add_measured_layers(Evaluation& evaluation, const FloorPlan& floor, const Playtest& playtest,
                         std::span<const Densities> groups, std::span<const std::string> titles) {
  std::vector<PlayGroup>& reported = evaluation.playtest->groups;
  // Both groups share a legend, and its ends suit the two together.
  const auto mean_of = [&](const auto& amount) {
    double sum = 0;
    for (const PlayGroup& group : reported) sum += std::invoke(amount, group);
    return sum / static_cast<double>(reported.size());
  };
  const double seconds = mean_of(&PlayGroup::seconds);
  LayerSets sets(evaluation, groups, titles), first_only(evaluation, groups.first(1), titles);
  first_only.add(
      {.id = "time_spent",
       .title = "Time spent",
       .unit = "s/m²",
       .description = text("the living time of ", counted(reported[0].playthroughs, "playthrough"), " around here."),
       .high = legend_end(3 * reported[0].seconds / std::accumulate(floor.areas.begin(), floor.areas.end(), 0.0)),
       .low_means = "Never visited",
       .high_means = "Much visited"},
      [](const Densities& play) { return play.all.seconds; });
  if (groups.size() > 1) {
    sets.add({.id = "time_share",
              .title = "Share of time",
              .unit = "× average",
              .description = "time spent here, against the group's average over the level.",
              .high = 4,
              .low_means = "Empty",
              .high_means = "Busy"},
             [&](const Densities& play) { return against_average(floor, play.all.seconds); });
  }
  for (size_t kind = 0; kind < playtest.kinds.size(); ++kind) {
    const auto& [name, title, meaning] = playtest.kinds[kind];
    const double count = mean_of([&](const PlayGroup& group) { return group.totals[kind].count; });
    const std::string id =
        sets.add({.id = name + "_per_minute",
                  .title = title + " per minute",
                  .unit = "per minute",
                  .description = text("how many for each minute spent around here. ", meaning,
                                      meaning.empty() ? "" : " ", "Faded or blank where there is little play."),
                  .high = legend_end(120 * count / std::max(seconds, 1e-9)),
                  .low_means = "Never",
                  .high_means = "Often",
                  .rests_on = {"enough_play"}},
                 [&](const Densities& play) { return rates_of(play, kind); });
    for (PlayGroup& group : reported) group.totals[kind].layer = &group == reported.data() ? id : "versus_" + id;
  }
  first_only.add({.id = "samples",
                  .title = "Samples",
                  .unit = "rows",
                  .description = "the rows of telemetry at this floor point.",
                  .high = legend_end(3 * reported[0].rows / static_cast<double>(floor.size())),
                  .low_means = "None",
                  .high_means = "Many"},
                 [](const Densities& play) { return play.samples; });
  sets.add({.id = "enough_play",
            .title = "Enough play",
            .description = "1 where a minute or more was spent nearby. With less, rates are mostly chance.",
            .low_means = "None",
            .high_means = "Enough"},
           [](const Densities& play) {
             std::vector<float> shares = play.all.seconds;
             for (float& share : shares) share = std::min(1.0F, share * play.nearby / kEnoughSeconds);
             return shares;
           });
}

}  // namespace playheat

#include "evaluation/against_prediction.h"

#include <numeric>

#include "base/statistics.h"
#include "base/text.h"
#include "evaluation/layers.h"

namespace playheat {
namespace {

constexpr size_t kTestedPoints = 2000, kLeastPoints = 30, kMostSpots = 3;
constexpr float kLeastDeviations = 2.5F;
constexpr float kNone = std::numeric_limits<float>::quiet_NaN();

/// Over those of `points` where both have a value.
std::optional<double> rank_correlation(std::span<const uint32_t> points, std::span<const float> a,
                                       std::span<const float> b) {
  std::vector<double> first, second;
  for (const uint32_t point : points) {
    if (std::isnan(a[point] + b[point])) continue;
    first.push_back(a[point]);
    second.push_back(b[point]);
  }
  return first.size() < kLeastPoints ? std::nullopt : std::optional(spearman(first, second));
}

std::vector<float> each_point(size_t points, const auto& value_at) {
  std::vector<float> values(points);
  for (uint32_t point = 0; point < points; ++point) values[point] = value_at(point);
  return values;
}

/// How far a count is from what was expected, in standard deviations, by Anscombe's transform.
float deviations(float seen, float expected) {
  return 2 * std::abs(std::sqrt(std::max(seen, 0.0F) + 0.375F) - std::sqrt(std::max(expected, 0.0F) + 0.375F));
}

Layer surprise_layer(const Layer& predicted, const std::string& id, const std::string& description) {
  const float high = legend_end(predicted.high / 2);
  return {.id = "surprise_" + id,
          .title = text("Measured less predicted ", id),
          .unit = predicted.unit,
          .description = description,
          .group = LayerGroup::measured,
          .scale = Scale::diverging,
          .low = -high,
          .high = high,
          .low_means = "Less than predicted",
          .high_means = "More"};
}

}  // namespace

PredictionCheck::PredictionCheck(const Site& site, const Playtest& playtest, const Evaluation& predicted)
    : site_(site), playtest_(playtest), areas_(site) {
  std::ranges::copy_if(predicted.layers, std::back_inserter(predicted_.layers),
                       [](const Layer& layer) { return layer.group == LayerGroup::flow; });
  const FloorPlan& floor = site.floor;
  const double area = std::accumulate(floor.areas.begin(), floor.areas.end(), 0.0);
  Vec3 middle;
  double owed = 0;
  for (uint32_t point = 0; point < floor.size(); ++point) {
    middle += floor.points[point] * static_cast<float>(floor.areas[point] / area);
    for (owed += floor.areas[point] / area * kTestedPoints; owed >= 1; owed -= 1) tested_.push_back(point);
  }
  const auto add_nearness = [&](const char* name, const std::vector<Vec3>& places) {
    std::vector<float> values(floor.size(), -kInfinity);
    for (const uint32_t point : tested_) {
      for (const Vec3 place : places) values[point] = std::max(values[point], -distance(place, floor.points[point]));
    }
    if (!places.empty()) baselines_.push_back({name, std::move(values)});
  };
  std::vector<Vec3> objectives;
  for (const uint32_t point : marked_points(site, MarkerKind::objective)) objectives.push_back(floor.points[point]);
  add_nearness("nearness to the middle", {middle});
  add_nearness("nearness to an objective", objectives);
}

std::vector<PlaySpot> PredictionCheck::spots(std::vector<float> scores, float least, const std::string& layer,
                                             const std::function<std::string(const Spot&)>& describe) const {
  const std::vector<Vec3>& points = site_.floor.points;
  const float height = site_.player.height;
  std::vector<PlaySpot> found;
  for (size_t tries = 0; tries < 2 * kMostSpots && found.size() < kMostSpots; ++tries) {
    const auto peak = static_cast<uint32_t>(std::ranges::max_element(scores) - scores.begin());
    if (scores[peak] < least) break;
    Spot spot{peak};
    for (uint32_t point = 0; point < points.size(); ++point) {
      const Vec3 away = points[point] - points[peak];
      // Another storey is another place.
      const float heights = length(Vec3{away.x, 3 * away.y, away.z}) / height;
      if (heights < 4) spot.around.push_back(point);
      if (heights < 8) scores[point] = 0;
    }
    const std::string area = areas_.name_at(points[peak]), words = describe(spot);
    if (!words.empty()) found.push_back({layer, points[peak], area.empty() ? words : text(area, ": ", words)});
  }
  return found;
}

float PredictionCheck::amount(const Spot& spot, std::span<const float> density) const {
  float sum = 0;
  for (const uint32_t point : spot.around) sum += density[point] * site_.floor.areas[point];
  return sum;
}

void PredictionCheck::add_agreement(Evaluation& evaluation, Agreement agreement, std::span<const float> measured,
                                    const std::array<std::vector<float>, 2>& halves) const {
  const auto prediction = rank_correlation(tested_, predicted_.layer(agreement.predicted)->values, measured);
  if (!prediction) return;
  agreement.prediction = *prediction;
  for (const auto& [name, values] : baselines_) {
    const double baseline = rank_correlation(tested_, values, measured).value_or(0);
    if (agreement.baseline_name.empty() || baseline > agreement.baseline)
      std::tie(agreement.baseline, agreement.baseline_name) = std::tie(baseline, name);
  }
  if (evaluation.playtest->groups[0].playthroughs > 1)
    agreement.halves = rank_correlation(tested_, halves[0], halves[1]);
  evaluation.playtest->agreements.push_back(std::move(agreement));
}

void PredictionCheck::check_traffic(Evaluation& evaluation, const Densities& play, const std::string& title) const {
  const Layer* predicted = predicted_.layer("predicted_traffic");
  // One team's play is held against that team's prediction.
  for (const Condition& each : evaluation.playtest->query.filter.where) {
    const Layer* own = each.values.size() == 1 ? predicted_.layer(layer_id("traffic_" + each.values[0])) : nullptr;
    if (own != nullptr && (each.column == "team" || each.column == "side")) predicted = own;
  }
  const size_t points = site_.floor.size();
  const std::vector<float> measured = against_average(site_.floor, play.all.seconds);
  const std::array halves{play.first_half.seconds, each_point(points, [&](uint32_t point) {
                            return std::max(0.0F, play.all.seconds[point] - play.first_half.seconds[point]);
                          })};
  Layer layer =
      surprise_layer(*predicted, "traffic",
                     text("The share of time spent here, from ", title, ", less the layer “", predicted->title, "”."));
  layer.values = each_point(points, [&](uint32_t point) { return measured[point] - predicted->values[point]; });
  add_agreement(evaluation, {"traffic", predicted->id, "time_spent", layer.id}, measured, halves);

  // Busy places vary the most, and square roots even that out. What only half of the play shows may be one camper.
  const bool has_halves = evaluation.playtest->groups[0].playthroughs > 1;
  const std::array shares{against_average(site_.floor, halves[0]), against_average(site_.floor, halves[1])};
  const auto scores = each_point(points, [&](uint32_t point) {
    const auto gap = [&](float share) {
      return std::sqrt(share) - std::sqrt(std::max(0.0F, predicted->values[point]));
    };
    const bool both = !has_halves || gap(shares[0][point]) * gap(shares[1][point]) > 0;
    return both ? std::abs(gap(measured[point])) : 0;
  });
  std::ranges::move(spots(scores, 0.4F, layer.id,
                          [&](const Spot& spot) {
                            const uint32_t point = spot.peak;
                            return text(layer.values[point] > 0 ? "busier" : "quieter", " than predicted, ",
                                        fixed(measured[point], 1), "× average against ",
                                        fixed(predicted->values[point], 1), "×");
                          }),
                    std::back_inserter(evaluation.playtest->surprises));
  add_layer(evaluation, std::move(layer));
}

void PredictionCheck::check_rate(Evaluation& evaluation, const Densities& play, const std::string& title,
                                 const char* id) const {
  const auto kind = kind_of(playtest_, id);
  if (!kind || evaluation.playtest->groups[0].totals[*kind].count <= 0) return;
  const EventTotal total = evaluation.playtest->groups[0].totals[*kind];
  const Layer &predicted = *predicted_.layer(id), &measured = *evaluation.layer(total.layer);
  const std::vector<float>&seconds = play.all.seconds, &events = play.all.events[*kind];
  const size_t points = seconds.size();
  // A game's pace is not the level's doing, so the prediction is scaled to the same total.
  double expected_total = 1e-30;
  for (size_t point = 0; point < points; ++point)
    expected_total += predicted.values[point] * seconds[point] * site_.floor.areas[point] / 60;
  const auto expected_rate = [&](uint32_t point) {
    return static_cast<float>(predicted.values[point] * total.count / expected_total);
  };
  const auto rates = [&](const auto& part) {
    return each_point(points, [&](uint32_t point) {
      const float time = part(seconds[point], play.first_half.seconds[point]);
      const bool known = seconds[point] * play.nearby >= kEnoughSeconds && time > 0.1F * seconds[point];
      return known ? std::max(0.0F, part(events[point], play.first_half.events[*kind][point])) / time : kNone;
    });
  };
  Layer layer = surprise_layer(measured, id,
                               text("The ", id, " for each minute spent here, from ", title,
                                    ", less those predicted, which are scaled to the same total."));
  layer.rests_on = measured.rests_on;
  layer.values = each_point(points, [&](uint32_t point) { return measured.values[point] - expected_rate(point); });
  add_agreement(
      evaluation, {id, id, measured.id, layer.id}, rates([](float all, float) { return all; }),
      {rates([](float, float half) { return half; }), rates([](float all, float half) { return all - half; })});

  const auto expected = each_point(points, [&](uint32_t point) { return expected_rate(point) * seconds[point] / 60; });
  const auto scores = each_point(
      points, [&](uint32_t point) { return deviations(events[point] * play.nearby, expected[point] * play.nearby); });
  std::ranges::move(spots(scores, kLeastDeviations, layer.id,
                          [&](const Spot& spot) {
                            const float seen = amount(spot, events), due = amount(spot, expected);
                            if (deviations(seen, due) < kLeastDeviations) return std::string();
                            return text(seen > due ? "more " : "fewer ", id, " than predicted, about ", fixed(seen, 0),
                                        " against ", fixed(due, 0));
                          }),
                    std::back_inserter(evaluation.playtest->surprises));
  add_layer(evaluation, std::move(layer));
}

void PredictionCheck::add_to(Evaluation& evaluation, const Densities& play, const std::string& title) const {
  PlaytestReport& report = *evaluation.playtest;
  if (report.groups[0].seconds <= 0) return;
  check_traffic(evaluation, play, title);
  for (const char* id : {"kills", "deaths"}) check_rate(evaluation, play, title, id);
  const auto& totals = report.groups[0].totals;
  const auto shown = std::ranges::find(totals, report.query.events, &EventTotal::name);
  if (shown == totals.end()) return;
  const std::vector<float>& events = play.all.events[shown - totals.begin()];
  report.event_spots = spots(events, 1.2F / play.nearby, shown->layer, [&](const Spot& spot) {
    const float count = amount(spot, events), minutes = amount(spot, play.all.seconds) / 60;
    return count < 1.5F ? "" : text("about ", fixed(count, 0), " here, in ", fixed(minutes, 1), " minutes of play");
  });
}

}  // namespace playheat

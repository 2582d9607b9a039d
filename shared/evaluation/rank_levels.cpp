#include "evaluation/rank_levels.h"

#include "base/error.h"
#include "review/review_site.h"

namespace playheat {
namespace {

double weighted_mean(std::span<const float> values, auto&& weight_of) {
  double sum = 0, weights = 1e-30;
  for (size_t point = 0; point < values.size(); ++point) {
    sum += values[point] * weight_of(point);
    weights += weight_of(point);
  }
  return sum / weights;
}

RankedLevel summarise_level(std::string name, const Evaluation& evaluation) {
  const std::vector<float>&areas = evaluation.floor.areas, &heat = evaluation.layer("enjoyment")->values,
        &traffic = evaluation.layer("traffic")->values;
  const auto by_area = [&](size_t point) { return areas[point]; };
  RankedLevel level{.name = std::move(name)};
  level.figures = {{"enjoyment", "Heat where players go", evaluation.layers.front().unit,
                    "The mean of the heat, weighted by predicted traffic.",
                    weighted_mean(heat, [&](size_t point) { return areas[point] * traffic[point]; })},
                   {"enjoyment_by_area", "Heat by area", evaluation.layers.front().unit,
                    "The mean of the heat over all the floor.", weighted_mean(heat, by_area)}};
  if (const Layer* unfamiliar = evaluation.layer("unfamiliar")) {
    level.figures.push_back({"unfamiliar_share", "Unlike training", "",
                             "The share of the floor that is unlike anything in training.",
                             weighted_mean(unfamiliar->values, by_area)});
  }
  level.figures.insert(level.figures.end(), evaluation.figures.begin(), evaluation.figures.end());
  for (const Severity severity : {Severity::error, Severity::warning}) {
    level.figures.push_back({text(name_of(severity), 's'), severity == Severity::error ? "Errors" : "Warnings",
                             "findings", "As `playheat check` reports them.",
                             static_cast<double>(count_findings(*evaluation.review, severity))});
  }
  level.findings = finding_ids(*evaluation.review);
  return level;
}

}  // namespace

std::vector<RankedLevel> rank_levels(std::span<const std::string> names,
                                     const std::function<Evaluation(const std::string& name)>& evaluate,
                                     const Progress& progress) {
  std::vector<RankedLevel> levels;
  for (const std::string& name : names) {
    progress("Evaluating " + name, static_cast<double>(levels.size()) / static_cast<double>(names.size()));
    // One broken candidate is a result, and no reason to lose the others.
    try {
      levels.push_back(summarise_level(name, evaluate(name)));
    } catch (const Error& error) {
      levels.push_back({.name = name, .problem = error.what()});
    }
  }
  std::ranges::stable_sort(levels, std::greater{}, [](const RankedLevel& level) {
    return level.figures.empty() ? -double{kInfinity} : level.figures.front().value;
  });
  if (!levels.empty() && levels.front().figures.empty())
    fail(Fault::bad_input, "none of the levels could be evaluated. The first: ", levels.front().problem);
  return levels;
}

}  // namespace playheat

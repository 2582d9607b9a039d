#include "io/record_json.h"
#include "prefer/findings.h"

namespace playheat::cli {
namespace {

using namespace preference;
using Json = nlohmann::ordered_json;

Json estimate_json(const Estimate& estimate, double p) {
  if (estimate.votes == 0) return nullptr;
  return {
      {"mean", estimate.mean}, {"low", estimate.low()}, {"high", estimate.high()}, {"votes", estimate.votes}, {"p", p}};
}

Json contrast_json(const std::optional<Contrast>& contrast) {
  return contrast ? estimate_json(contrast->difference, contrast->p) : nullptr;
}

Json experiment_json(const Experiment& experiment) {
  Json accuracy;
  for (size_t split = 0; split < kSplits; ++split) {
    const Estimate& estimate = experiment.result.splits[split].accuracy;
    accuracy[enum_names(Split{})[split]] = estimate_json(estimate, estimate.p_value(0.5));
  }
  return {{"id", experiment.id},
          {"group", name_of(experiment.group)},
          {"title", experiment.title},
          {"model", experiment.usual_shape},
          {"accuracy", accuracy},
          {"against_default", contrast_json(experiment.against_default)},
          {"against_first_of_group", contrast_json(experiment.against_first_of_group)}};
}

}  // namespace

std::string findings_json(const Reported& reported) {
  const Votes& votes = reported.data.votes;
  const Findings& findings = reported.findings;
  Json experiments = Json::array(), selected = Json::array();
  for (const Experiment& experiment : findings.experiments) experiments.push_back(experiment_json(experiment));
  for (const auto& [name, agreement, share] : findings.selected_features) {
    selected.push_back(
        {{"name", name}, {"share_of_folds", share}, {"agreement", estimate_json(agreement, agreement.p_value(0))}});
  }
  const Json all{
      {"question", votes.question},
      {"votes",
       {{"clear", votes.pairs.size()}, {"both", votes.both}, {"neither", votes.neither}, {"same", votes.same}}},
      {"repeats", reported.settings.repeats},
      {"chance", 0.5},
      {"beats_chance", findings.experiments.front().result.beats_chance},
      {"contrasts_on", name_of(findings.main_split)},
      {"experiments", experiments},
      {"frequent_patterns", FeatureMap{.patterns = findings.patterns}.names()},
      {"selected_features", selected}};
  return json_text(all);
}

}  // namespace playheat::cli

#include "report/validation_tables.h"

#include "base/text.h"
#include "io/record_json.h"
#include "io/terminal.h"
#include "plots/text_table.h"
#include "validation/verdict.h"

namespace playheat::cli {
namespace {

std::string with_interval(const Estimate& estimate, int decimals) {
  return text(fixed(estimate.value, decimals), " (", fixed(estimate.low, decimals), " to ",
              fixed(estimate.high, decimals), ')');
}

plots::Cell share_with_interval(const Estimate& share) {
  return {text(percentage(share.value), " (", fixed(100 * share.low, 1), " to ", fixed(100 * share.high, 1), ')'),
          share.value};
}

plots::Cell figure(double value, int decimals) { return {fixed(value, decimals), value}; }

TitledTable predictors_table(const Findings& findings) {
  plots::Table table{{"Predictor", "Log loss"}};
  if (findings.rated > 0) table.columns.emplace_back("Ratings right");
  if (findings.pairs > 0) table.columns.emplace_back("Pairs right");
  for (const PredictorResult& result : findings.predictors) {
    auto& row = table.rows.emplace_back(
        std::vector<plots::Cell>{{result.name}, {with_interval(result.log_loss, 3), result.log_loss.value}});
    if (result.accuracy) row.push_back(share_with_interval(*result.accuracy));
    if (result.pair_accuracy) row.push_back(share_with_interval(*result.pair_accuracy));
  }
  return {"Held-out predictions",
          "Lower log loss is better. Brackets are 95% intervals, from resampling whole matches.", table};
}

TitledTable kinds_table(const Findings& findings) {
  plots::Table table{{"Opinions", "Count", "Right", "Chance", "p", "Beats chance"}};
  for (const KindResult& result : findings.kinds) {
    table.rows.push_back({{std::string(name_of(result.kind))},
                          figure(result.count, 0),
                          share_with_interval(result.accuracy),
                          {percentage(result.chance), result.chance},
                          figure(result.p_value, 3),
                          {result.beats_chance ? "yes" : "no"}});
  }
  return {"Each kind of opinion, held out",
          "A marked moment or a patch of paint is right if the heat there is on its side of the average.", table};
}

TitledTable rules_table(const Findings& findings) {
  plots::Table table{{"Rule", "Five classes", "Five stars or not"}};
  for (const RuleResult& rule : findings.rules)
    table.rows.push_back({{rule.name}, share_with_interval(rule.accuracy), share_with_interval(rule.binary_accuracy)});
  return {"Playthrough ratings by the thesis's rules", "These see motion and actions as well as geometry.", table};
}

TitledTable maps_table(const Findings& findings) {
  plots::Table table{.columns = {"Map", "Ratings", "Mean stars", "Correlation"}, .sortable = true};
  for (const MapResult& map : findings.maps)
    table.rows.push_back({{map.map}, figure(map.rated, 0), figure(map.mean_stars, 2), figure(map.correlation, 2)});
  return {"By map", "The rank correlation of ratings with the score of the places on their tracks. Chance gives 0.",
          table};
}

TitledTable paintings_table(const Findings& findings) {
  plots::Table table{{"Map", "Painter", "Accuracy", "Chance"}};
  for (const PaintingResult& result : findings.paintings) {
    table.rows.push_back({{result.map},
                          {result.painter},
                          {percentage(result.accuracy), result.accuracy},
                          {percentage(result.chance), result.chance}});
  }
  table.rows.push_back(
      {{"mean"}, {}, share_with_interval(*findings.heat_map_accuracy), share_with_interval(*findings.heat_map_chance)});
  return {"Heat map accuracy",
          "The share of the floor on which the heat agrees with a painting of good, neutral and bad areas.", table};
}

}  // namespace

std::vector<TitledTable> validation_tables(const Findings& findings) {
  std::vector<TitledTable> tables;
  if (!findings.predictors.empty()) tables.push_back(predictors_table(findings));
  if (findings.kinds.size() > (findings.predictors.empty() ? 0 : 1)) tables.push_back(kinds_table(findings));
  if (!findings.rules.empty()) tables.push_back(rules_table(findings));
  if (!findings.maps.empty()) tables.push_back(maps_table(findings));
  if (!findings.paintings.empty()) tables.push_back(paintings_table(findings));
  return tables;
}

std::vector<std::string> validation_remarks(const Findings& findings) {
  if (findings.predictors.empty()) return {verdict_of(findings).plainly};
  std::vector<std::string> remarks{text("Geometry lowers the log loss by ", with_interval(findings.chance.gain, 3),
                                        ". With ratings permuted within each map, that figure is ",
                                        fixed(findings.chance.permuted_gain, 3), '.')};
  if (findings.rating_and_winning)
    remarks.push_back(
        text("The correlation of rating with winning is ", with_interval(*findings.rating_and_winning, 2), '.'));
  remarks.push_back(verdict_of(findings).whole_levels);
  if (!findings.beats_chance) remarks.push_back(verdict_of(findings).plainly);
  return remarks;
}

std::string validation_text(const Findings& findings) {
  std::string out = text("Rating: ", findings.rating_column, ". ", findings.rating_meaning, '\n');
  for (const TitledTable& part : validation_tables(findings))
    out += text('\n', part.title, ". ", part.explanation, '\n', plots::aligned(part.table));
  return printable(
      text(out, '\n', joined(validation_remarks(findings), "\n"), '\n', verdict_of(findings).summary, '\n'));
}

std::string validation_json(const Findings& findings) {
  auto json = json_of(findings);
  const HeldOut verdict = verdict_of(findings);
  json["summary"] = verdict.summary;
  json["plainly"] = verdict.plainly;
  json["whole_levels"] = verdict.whole_levels;
  return json_text(json);
}

}  // namespace playheat::cli

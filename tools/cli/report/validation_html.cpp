#include "report/validation_html.h"

#include "base/text.h"
#include "plots/charts.h"
#include "report/khan_sections.h"
#include "report/validation_tables.h"
#include "validation/verdict.h"

namespace playheat::cli {
namespace {

using plots::Html;

Html loss_chart(const Findings& findings) {
  plots::BarChart chart{.title = "Log loss on held-out playthroughs",
                        .caption = "Lower is better. Whiskers are 95% intervals.",
                        .axis = {"log loss"}};
  for (const PredictorResult& result : findings.predictors) {
    chart.groups.push_back(
        {result.name, {{result.log_loss.value, plots::Interval{result.log_loss.low, result.log_loss.high}}}});
  }
  return plots::bar_chart(chart);
}

Html learning_curve(const Findings& findings) {
  plots::Line line;
  for (const CurvePoint& point : findings.learning_curve)
    line.points.push_back(
        {static_cast<double>(point.opinions), point.gain.value, plots::Interval{point.gain.low, point.gain.high}});
  return plots::line_plot({.title = "Learning curve",
                           .caption = "How much geometry lowers the held-out log loss as the study grows. If it is "
                                      "still rising, more ratings will help.",
                           .x = {.label = "ratings and pairs in the study", .logarithmic = true},
                           .y = {"gain in log loss"},
                           .lines = {line},
                           .baseline = plots::Baseline{0, "no geometry"}});
}

/// How much of the prediction each theme accounts for, over the kinds of place that sum up training.
Html theme_plots(const AdditiveModel& model) {
  std::vector<plots::ScatterPlot> charts;
  charts.reserve(kWordings.size());
  for (const Wording& wording : kWordings)
    charts.push_back({.title = text(wording.low, " → ", wording.high), .x = {"standard deviations"}, .small = true});
  double largest = 0.01;
  std::array<float, kTermCount> terms{};
  for (size_t place = 0; place < model.familiar_places.rows; ++place) {
    model.scale.expand(model.familiar_places.row(place), terms);
    std::array<double, kWordings.size()> effects{};
    for (size_t term = 0; term < kTermCount; ++term)
      effects[static_cast<size_t>(feature_at(term / kTermsPerCurve).theme)] += terms[term] * model.weights[term];
    for (size_t theme = 0; theme < effects.size(); ++theme) {
      charts[theme].dots.push_back({model.familiar_places(place, kWordings[theme].judged_by), effects[theme]});
      largest = std::max(largest, std::abs(effects[theme]));
    }
  }
  std::vector<Html> drawn;
  for (plots::ScatterPlot& chart : charts) {
    chart.y = {"stars", -largest, largest};
    drawn.push_back(plots::scatter_plot(chart));
  }
  return plots::heading("What the model learnt") +
         plots::paragraph(
             "Each dot is a kind of place that players visited, and its height is the part of the prediction that "
             "comes from that theme. These are associations, not causes.") +
         plots::small_multiples(drawn);
}

Html moment_sections(const Learner& learner, const Fitted& fitted, const Progress& progress) {
  if (fitted.khan) return {khan_sections(*fitted.khan, learner.set)};
  const auto& answers = learner.opinions.answers;
  if (answers.size() < 10) return {};
  std::vector<uint32_t> rated;
  rated.reserve(answers.size());
  for (const OrdinalAnswer& answer : answers) rated.push_back(learner.opinions.playthroughs[answer.row]);
  const KhanSettings settings = default_khan_settings(Method::pre, learner.set, rated);
  return plots::heading("The study's moments") +
         plots::paragraph(
             "What the thesis's PRE method finds in the same study. The additive model does not use these.") +
         Html{khan_sections(train_khan(learner.set, rated, Method::pre, settings, learner.options.seed, progress),
                            learner.set)};
}

}  // namespace

std::string validation_html(const Findings& findings, const Learner& learner, const Progress& progress) {
  Html body = plots::callout(verdict_of(findings).summary) +
              plots::paragraph(text("What \"", findings.rating_column, "\" means: ", findings.rating_meaning)) +
              plots::bullets(validation_remarks(findings));
  for (const TitledTable& part : validation_tables(findings))
    body += plots::heading(part.title) + plots::paragraph(part.explanation) + plots::table(part.table);
  if (!findings.predictors.empty()) body += plots::heading("Plots") + loss_chart(findings) + learning_curve(findings);

  progress("Fitting the whole study", 0);
  const Fitted fitted = learner.fit(std::vector<bool>(learner.opinions.row_count(), true), progress);
  if (fitted.additive && findings.beats_chance)
    body += theme_plots(learner.additive->model(*fitted.additive, fitted.rows));
  body += moment_sections(learner, fitted, progress);
  if (!learner.set.study.notices.empty())
    body += plots::heading("What was left out or assumed") + plots::bullets(learner.set.study.notices);
  return plots::page("Validation of " + learner.set.study.name,
                     text("The ", name_of(findings.method), " method on ",
                          opinions_counted(findings.rated, findings.pairs, findings.marks, findings.painted)),
                     body);
}

}  // namespace playheat::cli

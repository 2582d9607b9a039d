#include "evaluation/prediction_layers.h"

#include <numeric>

#include "base/parallel.h"
#include "base/text.h"
#include "evaluation/layers.h"

namespace playheat {
namespace {

/// In standard deviations. A place that is about average in a theme isn't fairly called either of its phrases.
constexpr float kNotable = 0.3F;

void pick_reasons(const AdditiveHeat& heat, size_t point, float least_effect, uint8_t* codes) {
  const float *levels = &heat.theme_levels[point * kThemeCount], *effects = &heat.theme_effects[point * kThemeCount];
  std::array<float, kThemeCount> strengths{};
  for (size_t theme = 0; theme < kThemeCount; ++theme) {
    if (std::abs(levels[theme]) > kNotable) strengths[theme] = std::abs(effects[theme]);
  }
  for (size_t i = 0; i < Reasons::kPerPoint; ++i) {
    const size_t theme = std::ranges::max_element(strengths) - strengths.begin();
    const size_t phrase = 2 * theme + (levels[theme] > 0 ? 1 : 0);
    const auto code = static_cast<uint8_t>(2 * phrase + (effects[theme] > 0 ? 1 : 0));
    codes[i] = strengths[theme] > least_effect ? code : Reasons::kNone;
    strengths[theme] = 0;
  }
}

Reasons reasons_from(const AdditiveHeat& heat, float least_effect) {
  Reasons reasons;
  for (const Wording& wording : kWordings)
    reasons.phrases.insert(reasons.phrases.end(), {std::string(wording.low), std::string(wording.high)});
  reasons.codes.resize(heat.effect.size() * Reasons::kPerPoint);
  parallel_ranges(heat.effect.size(), 1024, [&](size_t begin, size_t end) {
    for (size_t point = begin; point < end; ++point)
      pick_reasons(heat, point, least_effect, &reasons.codes[point * Reasons::kPerPoint]);
  });
  return reasons;
}

void note_unfamiliar_share(Evaluation& evaluation, std::span<const float> unfamiliar) {
  const std::vector<float>& areas = evaluation.floor.areas;
  const double share = std::inner_product(areas.begin(), areas.end(), unfamiliar.begin(), 0.0) /
                       std::accumulate(areas.begin(), areas.end(), 0.0);
  if (share > 0.25) {
    evaluation.notices.push_back(
        text(fixed(100 * share, 0),
             "% of the floor is unlike anything that the model was trained on. Its predictions there are guesses."));
  }
}

}  // namespace

Layer enjoyment_layer(const Model& model, std::vector<float> effects) {
  const bool trusted = model.card.held_out.beats_chance;
  const char* meaning =
      !trusted
          ? "This model did no better than chance on playthroughs that it had not seen, so its colours stay neutral."
      : model.additive ? "The change in rating that goes with spending a quarter of a playthrough here instead of at "
                         "an average place."
                       : "The mean predicted rating of the paths that pass here, against the average in training.";
  return {.id = "enjoyment",
          .title = model.card.rating_label.empty() ? "Predicted enjoyment" : model.card.rating_label,
          .unit = "stars",
          .description = meaning,
          .scale = trusted ? Scale::diverging : Scale::neutral,
          .low = -model.legend_stars,
          .high = model.legend_stars,
          .low_means = "Rated lower",
          .zero_means = "An average place",
          .high_means = "Rated higher",
          .values = std::move(effects)};
}

void add_additive_layers(Evaluation& evaluation, const Model& model, AdditiveHeat heat) {
  note_unfamiliar_share(evaluation, heat.unfamiliar);
  if (model.card.held_out.beats_chance) evaluation.reasons = reasons_from(heat, 0.05F * model.legend_stars);
  add_layer(evaluation, {.id = "uncertainty",
                         .title = "Uncertainty",
                         .unit = "stars",
                         .description = "How much the difference between this place and the rest of the level could "
                                        "change with other ratings from the same game: one standard error.",
                         .high = model.legend_stars / 2,
                         .low_means = "Sure",
                         .high_means = "Unsure",
                         .values = std::move(heat.uncertainty)});
  add_layer(evaluation,
            {.id = "unfamiliar",
             .title = "Unlike training",
             .description =
                 "1 where the place is unlike anything that players visited in training, so the prediction is a guess.",
             .low_means = "Familiar",
             .high_means = "A guess",
             .values = std::move(heat.unfamiliar)});
  for (size_t type = 0; type < heat.type_effects.size(); ++type) {
    const std::string& name = model.additive->types[type].name;
    Layer layer = enjoyment_layer(model, std::move(heat.type_effects[type]));
    layer.id = "enjoyment_" + name;
    layer.title = "Player type: " + name;
    add_layer(evaluation, std::move(layer));
  }
}

}  // namespace playheat

#include "evaluation/prediction_layers.h"

#include <numeric>

#include "base/parallel.h"
#include "base/text.h"
#include "evaluation/layers.h"
#include "level/names.h"

namespace playheat {
namespace {

/// In standard deviations. A place that is about average in a theme isn't fairly called either of its phrases.
constexpr float kNotable = 0.5F;

/// Phrases are numbered twice their theme, plus 1 for its high end.
constexpr std::string_view phrase_at(size_t phrase) {
  return phrase % 2 == 0 ? kWordings[phrase / 2].low : kWordings[phrase / 2].high;
}

/// For each phrase, a bit for each that clashes with it.
constexpr auto kClashes = [] {
  std::array<uint32_t, 2 * kThemeCount> clashes{};
  for (size_t a = 0; a < clashes.size(); ++a) {
    for (size_t b = 0; b < clashes.size(); ++b) clashes[a] |= phrases_clash(phrase_at(a), phrase_at(b)) ? 1U << b : 0;
  }
  return clashes;
}();

/// A proxy or a planted rating is on a scale of its own, and stars would pass it off as what people think.
bool is_from_opinions(const ModelCard& card) {
  return !mentions(card.rating_label, " proxy planted simulated ") &&
         !mentions(card.rating_meaning, " proxy planted simulated ");
}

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
    for (size_t other = 0; other < kThemeCount; ++other) {
      if ((kClashes[phrase] >> (2 * other + (levels[other] > 0 ? 1 : 0)) & 1U) != 0) strengths[other] = 0;
    }
  }
}

Reasons reasons_from(const AdditiveHeat& heat, float least_effect) {
  Reasons reasons;
  for (size_t phrase = 0; phrase < kClashes.size(); ++phrase) reasons.phrases.emplace_back(phrase_at(phrase));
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
  const bool opinions = is_from_opinions(model.card);
  const bool stars = opinions && model.card.rated + model.card.pairs > 0;
  const char* meaning =
      !trusted
          ? "This model did no better than chance on playthroughs that it had not seen, so its colours stay neutral."
      : !opinions      ? "It stands in for enjoyment, and is taken against an average place."
      : !stars         ? "How much more or less these players are expected to like this place than an average one."
      : model.additive ? "The change in rating that goes with spending a quarter of a playthrough here instead of at "
                         "an average place."
                       : "The mean predicted rating of the paths that pass here, against the average in training.";
  return {.id = "enjoyment",
          .title = model.card.rating_label.empty() ? "Predicted enjoyment" : model.card.rating_label,
          .unit = stars ? "stars" : "",
          .description = meaning,
          .scale = trusted ? Scale::diverging : Scale::neutral,
          .low = -model.legend_stars,
          .high = model.legend_stars,
          .low_means = stars      ? "Rated lower"
                       : opinions ? "Disliked"
                                  : "Less",
          .zero_means = "An average place",
          .high_means = stars      ? "Rated higher"
                        : opinions ? "Liked"
                                   : "More",
          .values = std::move(effects)};
}

void add_fight_layers(Evaluation& evaluation, const ModeModel& mode, PredictedPlay play) {
  const auto add = [&](const char* id, const char* title, std::string_view what, const LogLinear& rate,
                       std::string_view source, std::vector<float> values) {
    add_layer(evaluation, {.id = id,
                           .title = title,
                           .unit = "per minute",
                           .description = text("Predicted: ", what, " for each minute spent here. ", fitted_to(source)),
                           .group = LayerGroup::flow,
                           .high = legend_end(3 * usual_amount(rate)),
                           .low_means = "Few",
                           .high_means = "Many",
                           .values = std::move(values)});
  };
  add("kills", "Kills", "the kills that a player makes", mode.kills, mode.kills_source, std::move(play.kills));
  add("deaths", "Deaths", "the times that a player dies", mode.deaths, mode.deaths_source, std::move(play.deaths));
}

void add_additive_layers(Evaluation& evaluation, const Model& model, AdditiveHeat heat) {
  note_unfamiliar_share(evaluation, heat.unfamiliar);
  if (model.card.held_out.beats_chance) evaluation.reasons = reasons_from(heat, 0.05F * model.legend_stars);
  add_layer(evaluation, {.id = "uncertainty",
                         .title = "Uncertainty",
                         .unit = evaluation.layers.front().unit,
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

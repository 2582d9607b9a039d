#include "enjoyment/opinions.h"

#include <map>

#include "base/error.h"
#include "base/statistics.h"
#include "study/stars.h"

namespace playheat {
namespace {

constexpr size_t kLeastOpinions = 10;
/// Of one fact. The commonest get an indicator each.
constexpr size_t kMostLabels = 12;

using Column = std::vector<double>;

/// NaN becomes the mean. A constant column is left out.
void add_standardised(std::vector<Column>& columns, Column column) {
  Column known;
  std::ranges::copy_if(column, std::back_inserter(known), [](double value) { return !std::isnan(value); });
  const double centre = mean(known), spread = standard_deviation(known);
  if (!(spread > 1e-9 * std::abs(centre)) || !std::isfinite(spread)) return;
  for (double& value : column) value = std::isnan(value) ? 0 : std::clamp((value - centre) / spread, -4.0, 4.0);
  columns.push_back(std::move(column));
}

std::vector<std::string> commonest_labels(const Fact& fact, std::span<const uint32_t> playthroughs) {
  std::map<std::string, size_t> counts;
  for (const uint32_t playthrough : playthroughs) ++counts[fact.labels[playthrough]];
  std::vector<std::string> labels;
  for (const auto& [label, count] : counts) {
    if (!label.empty() && count >= kLeastOpinions) labels.push_back(label);
  }
  std::ranges::stable_sort(labels, std::greater{}, [&](const std::string& label) { return counts[label]; });
  labels.resize(std::min(labels.size(), kMostLabels));
  return labels;
}

std::vector<Column> player_columns(const Study& study, std::span<const uint32_t> playthroughs) {
  std::vector<Column> columns;
  const auto add = [&](auto&& value_of) {
    Column column;
    for (const uint32_t playthrough : playthroughs) column.push_back(value_of(playthrough));
    add_standardised(columns, std::move(column));
  };
  add([&](uint32_t i) { return study.playthroughs[i].won ? (*study.playthroughs[i].won ? 1.0 : 0.0) : std::nan(""); });
  for (const Fact& fact : study.facts) {
    if (!fact.numbers.empty()) {
      add([&](uint32_t i) { return fact.numbers[i]; });
      continue;
    }
    for (const std::string& label : commonest_labels(fact, playthroughs))
      add([&](uint32_t i) { return fact.labels[i] == label ? 1.0 : 0.0; });
  }
  return columns;
}

void add_answers(const Study& study, Opinions& opinions) {
  const std::vector<uint8_t> stars = stars_of(study.playthroughs);
  for (uint8_t value = 1; value <= kStars; ++value) {
    if (std::ranges::any_of(opinions.playthroughs, [&](uint32_t i) { return stars[i] == value; }))
      opinions.class_stars.push_back(value);
  }
  for (uint32_t row = 0; row < opinions.size() && opinions.class_stars.size() > 1; ++row) {
    const uint32_t i = opinions.playthroughs[row];
    if (stars[i] == kUnrated) continue;
    const auto value =
        static_cast<uint8_t>(std::ranges::find(opinions.class_stars, stars[i]) - opinions.class_stars.begin());
    opinions.answers.push_back({row, value, study.playthroughs[i].player.value_or(kUnknownRater)});
  }
}

}  // namespace

uint32_t Opinions::playthrough_of(size_t row) const {
  if (row < size()) return playthroughs[row];
  const JudgedSpot& spot = spots[row - size()];
  return spot.kind == OpinionKind::feelings ? spot.source : kNoPoint;
}

OrdinalData Opinions::about(const std::vector<bool>& chosen) const {
  OrdinalData data{.x = &context, .groups = maps, .class_count = std::max<size_t>(class_stars.size(), 2)};
  std::ranges::copy_if(answers, std::back_inserter(data.answers),
                       [&](const OrdinalAnswer& answer) { return chosen[answer.row]; });
  std::ranges::copy_if(preferences, std::back_inserter(data.preferences),
                       [&](RowPreference rows) { return chosen[rows.preferred] && chosen[rows.other]; });
  return data;
}

double Opinions::stars_per_score(const OrdinalData& data, const OrdinalFit& fit) const {
  // Other opinions have no scale of their own, so they get that of five equally common ratings.
  constexpr double kOfQuintiles = 1.33;
  if (data.answers.empty()) return kOfQuintiles;
  double sum = 0;
  for (const OrdinalAnswer& answer : data.answers) {
    for (size_t cut = 0; cut < fit.cuts.values.size(); ++cut) {
      sum += (class_stars[cut + 1] - class_stars[cut]) * normal_density(fit.cuts.values[cut] - fit.scores[answer.row]);
    }
  }
  return sum / static_cast<double>(data.answers.size());
}

Opinions gather_opinions(const TrainingSet& set, bool ratings_only, bool continues) {
  const Study& study = set.study;
  if (study.rating_column.empty()) {
    fail(Fault::bad_input, "the study has no pairs, feelings or paintings, and no playthrough has a value under ",
         R"("rating". Name another column with --rating.)");
  }
  Opinions opinions{.map_count = set.sites.size()};
  std::vector<bool> compared(study.playthroughs.size());
  for (const PreferredPair pair : study.pairs) compared[pair.preferred] = compared[pair.other] = true;
  std::vector<uint32_t> row_of(study.playthroughs.size(), kNoPoint);
  for (uint32_t i = 0; i < study.playthroughs.size(); ++i) {
    if (set.plays[i].visits.empty() || !(study.playthroughs[i].rating || compared[i])) continue;
    row_of[i] = static_cast<uint32_t>(opinions.size());
    opinions.playthroughs.push_back(i);
    opinions.maps.push_back(study.playthroughs[i].map);
  }
  add_answers(study, opinions);
  for (const PreferredPair pair : study.pairs) {
    if (!ratings_only && row_of[pair.preferred] != kNoPoint && row_of[pair.other] != kNoPoint)
      opinions.preferences.push_back({row_of[pair.preferred], row_of[pair.other]});
  }
  if (!ratings_only) opinions.spots = gather_spots(set);
  for (const JudgedSpot& spot : opinions.spots) opinions.maps.push_back(spot.map);
  if (ratings_only && opinions.class_stars.empty())
    fail(Fault::bad_input,
         "this method needs ratings. Only the additive method learns from pairs, feelings and paintings.");
  if (opinions.class_stars.size() == 1 && opinions.preferences.empty() && opinions.spots.empty()) {
    fail(Fault::bad_input, "every playthrough has the same \"", study.rating_column,
         "\", so there is nothing to learn.");
  }
  if (opinions.spots.empty() &&
      opinions.answers.size() + opinions.preferences.size() < (continues ? 1 : kLeastOpinions)) {
    fail(Fault::bad_input, "the study has ", counted(opinions.answers.size(), "rating"), " and ",
         counted(opinions.preferences.size(), "pair"), " with telemetry, and training needs at least ", kLeastOpinions,
         " in all. To predict well takes about ", kEnoughRatings, " ratings, or ", kEnoughSpots, " marked moments.");
  }

  const std::vector<Column> columns = player_columns(study, opinions.playthroughs);
  opinions.context = Matrix::zeros(opinions.size(), opinions.map_count + columns.size());
  for (size_t row = 0; row < opinions.size(); ++row) {
    opinions.context(row, opinions.maps[row]) = 1;
    for (size_t i = 0; i < columns.size(); ++i)
      opinions.context(row, opinions.map_count + i) = static_cast<float>(columns[i][row]);
  }
  return opinions;
}

}  // namespace playheat

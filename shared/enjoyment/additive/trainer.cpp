#include "enjoyment/additive/trainer.h"

#include <numeric>

#include "base/parallel.h"
#include "base/random.h"
#include "base/statistics.h"
#include "enjoyment/additive/paint.h"
#include "learn/k_means.h"

namespace playheat {
namespace {

constexpr size_t kSampledPlaces = 12'000, kEnsembleSize = 16;
constexpr uint32_t kFamiliarPlaces = 48;
/// How much one map's curves may differ from everyone's, as a share of their variance.
constexpr double kDeviation = 0.75;

/// The features of places at even steps through `weights_of` each map, the same number from every map that has any.
Matrix sample_places(std::span<const std::vector<float>> features, auto&& weights_of) {
  Matrix places{.columns = kFeatureCount};
  for (size_t map = 0; map < features.size(); ++map) {
    const std::vector<float>& weights = weights_of(map);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double owed = 0.5;
    for (size_t point = 0; point < weights.size() && total > 0; ++point) {
      for (owed += weights[point] / total * (1 + kSampledPlaces / static_cast<double>(features.size())); owed >= 1;
           --owed, ++places.rows) {
        places.values.insert(places.values.end(), &features[map][point * kFeatureCount],
                             &features[map][point * kFeatureCount] + kFeatureCount);
      }
    }
  }
  return places;
}

void learn_familiar_places(AdditiveModel& model, Matrix places, uint64_t seed) {
  for (size_t row = 0; row < places.rows; ++row) model.scale.standardise(places.row(row), places.row(row));
  model.familiar_places = k_means(places, {.clusters = kFamiliarPlaces, .seed = seed, .most_rounds = 20}).centres;
  const std::vector<float> distances = strangeness(places, model.familiar_places);
  model.familiar_reach = static_cast<float>(quantile({distances.begin(), distances.end()}, 0.995));
}

}  // namespace

AdditiveTrainer::AdditiveTrainer(const TrainingSet& set, const Opinions& opinions, const StudyPlay& play, uint64_t seed,
                                 const Progress& progress)
    : set_(set), opinions_(opinions), seed_(seed), features_(play.features) {
  progress("Following the tracks", 0);
  unweighted_.features = feature_names();
  const Matrix played = sample_places(features_, [&](size_t map) -> const auto& { return set.play[map].seconds; });
  unweighted_.scale = scale_of(played);
  learn_familiar_places(unweighted_, played, seed);

  design_ = Matrix::zeros(opinions.size(), kTermCount + opinions.context.columns);
  map_means_ = Matrix::zeros(features_.size(), kTermCount);
  parallel_for(features_.size(), [&](size_t map) { average_tracks(map); });
}

void AdditiveTrainer::average_tracks(size_t map) {
  // Only the points that someone stood on, which on open ground are few.
  std::vector<uint32_t> row_of(set_.sites[map].floor.size(), kNoPoint);
  Matrix terms{.columns = kTermCount};
  const auto terms_at = [&](uint32_t point) {
    if (row_of[point] == kNoPoint) {
      row_of[point] = terms.rows++;
      terms.values.resize(terms.values.size() + kTermCount);
      std::array<float, kFeatureCount> standard{};
      unweighted_.scale.standardise(features(map).subspan(point * kFeatureCount, kFeatureCount), standard);
      unweighted_.scale.expand(standard, terms.row(row_of[point]));
    }
    return terms.row(row_of[point]);
  };
  const auto row_count = static_cast<float>(std::ranges::count(opinions_.maps, map));
  for (size_t row = 0; row < opinions_.size(); ++row) {
    if (opinions_.maps[row] != map) continue;
    const std::vector<Visit>& visits = set_.plays[opinions_.playthroughs[row]].visits;
    float total = 1e-9F;
    for (const Visit& visit : visits) total += visit.seconds;
    for (const Visit& visit : visits)
      add_scaled(design_.row(row).first(kTermCount), terms_at(visit.point), visit.seconds / total);
    add_scaled(map_means_.row(map), design_.row(row).first(kTermCount), 1 / row_count);
    std::ranges::copy(opinions_.context.row(row), design_.row(row).begin() + kTermCount);
  }
}

OrdinalData AdditiveTrainer::data_about(const std::vector<bool>& rows) const {
  OrdinalData data = opinions_.about(rows);
  data.x = &design_;
  for (size_t term = 0; term < kTermCount; ++term)
    data.families.push_back(term / kTermsPerCurve < kShapeFeatures.size() ? 0 : 1);
  data.deviation = kDeviation;
  return data;
}

OrdinalFit AdditiveTrainer::fit(const std::vector<bool>& rows) const {
  return fit_ordinal(data_about(rows), kEnsembleSize, seed_);
}

double AdditiveTrainer::place_score(const OrdinalFit& fit, size_t row) const {
  const std::span<const float> terms = design_.row(row).first(kTermCount);
  return std::inner_product(terms.begin(), terms.end(), fit.weights.begin(), 0.0);
}

double AdditiveTrainer::place_doubt(const OrdinalFit& fit, size_t row) const {
  // What the whole map shares is part of its offset.
  std::vector<float> own(design_.row(row).begin(), design_.row(row).begin() + kTermCount);
  add_scaled(own, map_means_.row(opinions_.maps[row]), -1);
  const auto times = [&](std::span<const float> other) {
    return std::inner_product(own.begin(), own.end(), other.begin(), 0.0);
  };
  double variance = fit.deviation_variance * times(own);
  for (size_t member = 0; member < fit.draws.rows; ++member)
    variance += std::pow(times(fit.draws.row(member)), 2) / fit.draws.rows;
  return variance;
}

AdditiveModel AdditiveTrainer::model(const OrdinalFit& fit, const std::vector<bool>& rows,
                                     const PlayerTypes& types) const {
  const double stars = kShareOfPlay * opinions_.stars_per_score(opinions_.about(rows), fit);
  AdditiveModel model = unweighted_;
  for (size_t term = 0; term < kTermCount; ++term)
    model.weights.push_back(static_cast<float>(stars * fit.weights[term]));
  model.errors = fit.draws;
  for (float& error : model.errors.values) error *= static_cast<float>(stars);

  // A type's curves are everyone's plus a difference, which the evidence shrinks to nothing unless it is real.
  for (uint32_t type = 0; type < types.names.size(); ++type) {
    std::vector<bool> own = rows;
    for (size_t row = 0; row < own.size(); ++row)
      own[row] = rows[row] && types.of_playthrough[opinions_.playthroughs[row]] == type;
    OrdinalData data = data_about(own);
    for (size_t row = 0; row < own.size(); ++row) data.offsets.push_back(place_score(fit, row));
    const OrdinalFit difference = fit_ordinal(data, 0, seed_);
    TypeCurves& curves = model.types.emplace_back(TypeCurves{types.names[type], model.weights});
    for (size_t term = 0; term < kTermCount; ++term)
      curves.weights[term] += static_cast<float>(stars * difference.weights[term]);
  }
  return model;
}

}  // namespace playheat

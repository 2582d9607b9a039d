#include "enjoyment/additive/trainer.h"

#include <map>
#include <numeric>
#include <ranges>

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

/// Variances of the terms of a curve that is far stronger than the rest: a line, or a bend.
const std::vector<std::vector<double>> kStrongShapes{{16, 1e-6, 1e-6, 1e-6}, {4, 48, 48, 48}};
/// The standard deviation of the multiple of an earlier model that new opinions are expected to follow.
constexpr float kDoubtOfEarlier = 0.5F;

/// The time spent at each point of a map, or its area if nobody played there.
const std::vector<float>& weights_of(const TrainingSet& set, size_t map) {
  const std::vector<float>& seconds = set.play[map].seconds;
  return std::ranges::max(seconds) > 0 ? seconds : set.sites[map].floor.areas;
}

/// The features of places at even steps through the weights of a map, the same number from every map.
Matrix sample_places(const TrainingSet& set, std::span<const std::vector<float>> features) {
  Matrix places{.columns = kFeatureCount};
  for (size_t map = 0; map < features.size(); ++map) {
    const std::vector<float>& weights = weights_of(set, map);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double owed = 0.5;
    for (size_t point = 0; point < weights.size(); ++point) {
      for (owed += weights[point] / total * (1 + kSampledPlaces / static_cast<double>(features.size())); owed >= 1;
           --owed, ++places.rows) {
        places.values.insert(places.values.end(), &features[map][point * kFeatureCount],
                             &features[map][point * kFeatureCount] + kFeatureCount);
      }
    }
  }
  return places;
}

void learn_familiar_places(AdditiveModel& model, const Matrix& places, const AdditiveModel* earlier, uint64_t seed) {
  model.familiar_places = k_means(places, {.clusters = kFamiliarPlaces, .seed = seed, .most_rounds = 20}).centres;
  const std::vector<float> distances = strangeness(places, model.familiar_places);
  model.familiar_reach = static_cast<float>(quantile({distances.begin(), distances.end()}, 0.995));
  if (earlier == nullptr) return;
  Matrix& familiar = model.familiar_places;
  const uint32_t kept = std::min<uint32_t>(earlier->familiar_places.rows, 4 * kFamiliarPlaces);
  std::copy_n(earlier->familiar_places.values.begin(), kept * kFeatureCount, std::back_inserter(familiar.values));
  familiar.rows += kept;
  model.familiar_reach = std::max(model.familiar_reach, earlier->familiar_reach);
}

}  // namespace

AdditiveTrainer::AdditiveTrainer(const TrainingSet& set, const Opinions& opinions, const StudyPlay& play, uint64_t seed,
                                 const AdditiveModel* earlier, const Progress& progress)
    : set_(set),
      opinions_(opinions),
      seed_(seed),
      earlier_(earlier),
      features_(play.features),
      places_(sample_places(set, features_)) {
  progress("Following the tracks", 0);
  unweighted_.features = feature_names();
  unweighted_.scale = scale_of(places_, earlier == nullptr ? nullptr : &earlier->scale);
  for (size_t row = 0; row < places_.rows; ++row) unweighted_.scale.standardise(places_.row(row), places_.row(row));
  learn_familiar_places(unweighted_, places_, earlier, seed);

  design_ = Matrix::zeros(opinions.row_count(), kTermCount + opinions.context.columns);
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
  const auto add_mean = [&](std::span<float> sum, std::span<const Visit> visits, double times) {
    float total = 1e-9F;
    for (const Visit& visit : visits) total += visit.seconds;
    for (const Visit& visit : visits)
      add_scaled(sum.first(kTermCount), terms_at(visit.point), static_cast<float>(times) * visit.seconds / total);
  };
  const auto row_count = static_cast<float>(std::ranges::count(std::span(opinions_.maps).first(opinions_.size()), map));
  for (size_t row = 0; row < opinions_.size(); ++row) {
    if (opinions_.maps[row] != map) continue;
    add_mean(design_.row(row), set_.plays[opinions_.playthroughs[row]].visits, 1);
    add_scaled(map_means_.row(map), design_.row(row).first(kTermCount), 1 / row_count);
    std::ranges::copy(opinions_.context.row(row), design_.row(row).begin() + kTermCount);
  }

  // A spot is held against the rest of its own playthrough, or of its map, so a kind tester raises no place above
  // another.
  std::vector<Visit> whole_map;
  const std::vector<float>& weights = weights_of(set_, map);
  for (uint32_t point = 0; point < weights.size(); point += 1 + weights.size() / kSampledPlaces) {
    if (weights[point] > 0) whole_map.push_back({point, weights[point]});
  }
  std::map<uint32_t, std::array<float, kTermCount>> usual;
  for (size_t i = 0; i < opinions_.spots.size(); ++i) {
    const JudgedSpot& spot = opinions_.spots[i];
    if (spot.map != map) continue;
    const bool painted = spot.kind == OpinionKind::paintings;
    const auto [rest, fresh] = usual.try_emplace(painted ? kNoPoint : spot.source);
    if (fresh) add_mean(rest->second, painted ? whole_map : set_.plays[spot.source].visits, 1);
    const std::span<float> row = design_.row(opinions_.size() + i);
    add_mean(row, spot.visits, spot.sign * kShareOfPlay);
    add_scaled(row.first(kTermCount), rest->second, static_cast<float>(-spot.sign * kShareOfPlay));
  }
}

OrdinalData AdditiveTrainer::data_about(const std::vector<bool>& rows) const {
  OrdinalData data = opinions_.about(rows);
  data.x = &design_;
  for (size_t term = 0; term < kTermCount; ++term)
    data.families.push_back(term / kTermsPerCurve < kShapeFeatures.size() ? 0 : 1);
  data.strong_shapes = kStrongShapes;
  data.deviation = kDeviation;
  for (auto row = static_cast<uint32_t>(opinions_.size()); row < rows.size(); ++row) {
    if (rows[row]) data.contrasts.push_back({row, opinions_.spots[row - opinions_.size()].weight});
  }
  return data;
}

OrdinalFit AdditiveTrainer::fit(const std::vector<bool>& rows) const {
  return fit_ordinal(data_about(rows), kEnsembleSize, seed_);
}

std::pair<OrdinalFit, double> AdditiveTrainer::fit_from_earlier(const std::vector<bool>& rows) const {
  OrdinalData data = data_about(rows);
  const OrdinalFit blank{.cuts = cuts_from_shares(data.answers, data.class_count),
                         .scores = std::vector<double>(rows.size())};
  const double per_star = 1 / (kShareOfPlay * opinions_.stars_per_score(data, blank));
  OrdinalFit before;
  for (const float weight : earlier_->weights) before.weights.push_back(per_star * weight);
  // The earlier score is each row's offset, and a last column by which the opinions can scale it.
  Matrix design = Matrix::zeros(design_.rows, design_.columns + 1);
  for (size_t row = 0; row < design.rows; ++row) {
    std::ranges::copy(design_.row(row), design.row(row).begin());
    design.row(row).back() = kDoubtOfEarlier * static_cast<float>(data.offsets.emplace_back(place_score(before, row)));
  }
  data.x = &design;
  OrdinalFit fit = fit_ordinal(data, kEnsembleSize, seed_);
  const double kept = 1 + kDoubtOfEarlier * fit.weights.back();
  fit.weights.pop_back();
  for (size_t term = 0; term < kTermCount; ++term) fit.weights[term] += kept * before.weights[term];
  // In reverse, since the same seed drew both.
  for (size_t member = 0; member < fit.draws.rows; ++member) {
    add_scaled(fit.draws.row(member), earlier_->errors.row((kEnsembleSize - 1 - member) % earlier_->errors.rows),
               static_cast<float>(kept * per_star));
  }
  return {std::move(fit), kept};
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
    for (size_t row = 0; row < own.size(); ++row) {
      const uint32_t playthrough = opinions_.playthrough_of(row);
      own[row] = rows[row] && playthrough != kNoPoint && types.of_playthrough[playthrough] == type;
    }
    OrdinalData data = data_about(own);
    for (size_t row = 0; row < own.size(); ++row) data.offsets.push_back(place_score(fit, row));
    const OrdinalFit difference = fit_ordinal(data, 0, seed_);
    TypeCurves& curves = model.types.emplace_back(TypeCurves{types.names[type], model.weights});
    for (size_t term = 0; term < kTermCount; ++term)
      curves.weights[term] += static_cast<float>(stars * difference.weights[term]);
  }
  return model;
}

std::pair<std::vector<std::string>, std::vector<std::string>> AdditiveTrainer::likings(
    const AdditiveModel& model) const {
  // In standard deviations: of the feature, for a place to fit a phrase, and of the heat, for such places to stand out.
  constexpr double kFits = 0.75, kStandsOut = 0.35;
  std::vector<double> effects;
  std::array<float, kTermCount> terms{};
  for (size_t row = 0; row < places_.rows; ++row) {
    model.scale.expand(places_.row(row), terms);
    effects.push_back(std::inner_product(terms.begin(), terms.end(), model.weights.begin(), 0.0));
  }
  std::multimap<double, std::string_view, std::greater<>> leads;
  for (const Wording& theme : kWordings) {
    for (const int end : {-1, 1}) {
      std::vector<double> own;
      for (size_t row = 0; row < places_.rows; ++row) {
        if (static_cast<float>(end) * places_(row, theme.judged_by) > kFits) own.push_back(effects[row]);
      }
      if (50 * own.size() > effects.size()) leads.emplace(mean(own), end < 0 ? theme.low : theme.high);
    }
  }
  const auto foremost = [&](auto&& in_order, double sign) {
    std::vector<std::string> phrases;
    double least = kStandsOut * standard_deviation(effects);
    for (const auto& [lead, phrase] : in_order | std::views::take(3)) {
      least = std::max(least, sign * lead / 2);
      if (sign * lead > least) phrases.emplace_back(phrase);
    }
    return phrases;
  };
  return {foremost(leads, 1), foremost(leads | std::views::reverse, -1)};
}

}  // namespace playheat

#include "play/study_play.h"

#include <numeric>

#include "base/parallel.h"
#include "base/text.h"
#include "features/goals.h"
#include "routes/fit_habits.h"
#include "table/cells.h"

namespace playheat {
namespace {

using Field = std::vector<float>;

/// Fewer events than this say nothing of where they happen.
constexpr double kLeastEvents = 30;
/// In the usual weights. The chain was fitted to the same play as the traffic is, and looks better there than it is.
constexpr double kTrustInTraffic = 0.5, kTrustInRates = 1;

double sum_of(const Field& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

/// As a multiple of its average over the floor.
Field blurred_share(const Site& site, Field amounts, float heights) {
  const auto per_average = static_cast<float>(sum_of(site.floor.areas) / (sum_of(amounts) + 1e-20));
  for (size_t point = 0; point < amounts.size(); ++point) amounts[point] *= per_average / site.floor.areas[point];
  return blur_of(site, heights)(std::move(amounts));
}

void scale_to(Field& weights, double total) {
  const auto factor = static_cast<float>(total / sum_of(weights));
  for (float& weight : weights) weight *= factor;
}

Recorded recorded_traffic(const FeatureRows& rows, const Field& seconds) {
  Recorded level{rows, blurred_share(*rows.site, seconds, 1.5F), rows.site->floor.areas};
  const bool one_side = mode_of(rows.site->level) == Mode::attack;
  for (size_t point = 0; point < seconds.size(); ++point) {
    // A side keeps out of much of the level, and that would drown the differences among the places that it does use.
    if (one_side) level.weights[point] *= std::clamp(level.logs[point], 0.02F, 1.0F);
    // Places that are all but empty are alike.
    level.logs[point] = std::log(0.15F + level.logs[point]);
  }
  scale_to(level.weights, weight_of_play(seconds));
  return level;
}

/// Where little time was spent, a rate is drawn towards the level's own, and counts for less.
Recorded recorded_rate(const FeatureRows& rows, const Field& events, const Field& seconds) {
  Recorded level{rows, blurred_share(*rows.site, events, 2), blurred_share(*rows.site, seconds, 2)};
  for (size_t point = 0; point < events.size(); ++point) {
    const float time = level.weights[point];
    level.logs[point] = std::log(0.3F + (level.logs[point] + 0.03F) / (time + 0.03F));
    level.weights[point] = rows.site->floor.areas[point] * time / (time + 0.5F);
  }
  scale_to(level.weights, sum_of(events) / (sum_of(events) + 300));
  return level;
}

/// Fits, and then sets the offset so that the sum over the levels of `amount` times `exposure` is `total`.
LogLinear fit_to_total(std::span<const Recorded> levels, const LogLinear& usual, double trust,
                       std::span<const Field> exposures, double total) {
  LogLinear sum = fit_log_linear(levels, usual, trust);
  double predicted = 0;
  for (size_t i = 0; i < levels.size(); ++i) {
    const Field amounts = amounts_of(sum, levels[i].rows);
    predicted += std::inner_product(amounts.begin(), amounts.end(), exposures[i].begin(), 0.0);
  }
  sum.offset = static_cast<float>(std::log(total / predicted));
  return sum;
}

/// The maps of one mode that were played.
class ModeFit {
 public:
  ModeFit(const TrainingSet& set, const StudyPlay& play, std::span<const SightFeatures> seen, std::vector<size_t> maps)
      : set_(set), play_(play), seen_(seen), maps_(std::move(maps)) {}

  std::string source() const {
    return text(set_.study.played_by.empty() ? "the study " + set_.study.name : set_.study.played_by, ", on ",
                counted(maps_.size(), "map"));
  }

  void fit_role(size_t role, RoleModel& model) const {
    std::vector<Observed> observed;
    std::vector<size_t> maps;
    for (const size_t map : maps_) {
      const PlayCounts& counts = set_.play[map];
      Observed own{&*play_.maps[map], teams_by_role(*play_.maps[map])[role],
                   role == 0 ? counts.seconds : counts.defenders_seconds};
      for (size_t point = 0; role == 0 && point < counts.defenders_seconds.size(); ++point)
        own.seconds[point] = std::max(own.seconds[point] - counts.defenders_seconds[point], 0.0F);
      if (own.teams.empty() || sum_of(own.seconds) < 1) continue;
      observed.push_back(std::move(own));
      maps.push_back(map);
    }
    if (maps.empty()) return;
    model.habits = fit_habits(observed, model.habits);
    std::vector<Field> features(maps.size()), shares(maps.size());
    std::vector<Recorded> levels(maps.size());
    parallel_for(maps.size(), [&](size_t i) {
      const SightFeatures& seen = seen_[maps[i]];
      features[i] = follow_routes(*observed[i].map, observed[i].teams, model.habits, seen.views).goal_features;
      levels[i] = recorded_traffic({&observed[i].map->site, features[i], seen.shape}, observed[i].seconds);
      scale_to(shares[i] = observed[i].map->site.floor.areas, 1);
    });
    model.traffic = fit_to_total(levels, model.traffic, kTrustInTraffic, shares, static_cast<double>(maps.size()));
  }

  /// Changes nothing if the study has no such action, or too few.
  void fit_rate(std::initializer_list<std::string_view> names, std::span<const PredictedPlay> predicted,
                LogLinear& rate, std::string& fitted_to) const {
    const std::vector<std::string>& actions = set_.study.telemetry.actions;
    const size_t action = std::ranges::find_first_of(actions, names, {}, column_key) - actions.begin();
    std::vector<Recorded> levels;
    std::vector<Field> minutes;
    double total = 0;
    for (size_t i = 0; i < maps_.size() && action < actions.size(); ++i) {
      const PlayCounts& counts = set_.play[maps_[i]];
      // A running total that is put back, or a penalty, is no event.
      Field events = counts.actions[action];
      for (float& count : events) count = std::max(count, 0.0F);
      if (sum_of(events) == 0) continue;
      total += sum_of(events);
      const FeatureRows rows{&set_.sites[maps_[i]], predicted[i].goal_features, predicted[i].place_features};
      levels.push_back(recorded_rate(rows, events, counts.seconds));
      scale_to(minutes.emplace_back(counts.seconds), sum_of(counts.seconds) / 60);
    }
    if (total < kLeastEvents) return;
    rate = fit_to_total(levels, rate, kTrustInRates, minutes, total);
    fitted_to = source();
  }

 private:
  const TrainingSet& set_;
  const StudyPlay& play_;
  std::span<const SightFeatures> seen_;
  std::vector<size_t> maps_;
};

}  // namespace

StudyPlay::StudyPlay(const TrainingSet& set, std::vector<ModeModel> earlier, Earlier use)
    : modes(std::move(earlier)), maps(set.sites.size()), features(maps.size()) {
  std::vector<SightFeatures> seen(maps.size());
  parallel_for(maps.size(), [&](size_t map) {
    maps[map].emplace(set.sites[map]);
    seen[map] = cast_sight(set.sites[map]);
  });
  const auto played_in = [&](Mode mode) {
    std::vector<size_t> played;
    for (size_t map = 0; map < maps.size() && !set.study.walked; ++map) {
      if (maps[map]->mode == mode && sum_of(set.play[map].seconds) > 0) played.push_back(map);
    }
    return played;
  };
  ModeModel &deathmatch = modes[static_cast<size_t>(Mode::deathmatch)],
            &control = modes[static_cast<size_t>(Mode::control)];
  // A game's own items and pace say more of its deathmatch than another game's deathmatch does.
  if (use == Earlier::other_game && !played_in(Mode::control).empty()) deathmatch.routes_source.clear();
  for (size_t mode = 0; mode < modes.size(); ++mode) {
    std::vector<size_t> own = played_in(static_cast<Mode>(mode));
    ModeModel& model = modes[mode];
    const bool was_fitted = !model.routes_source.empty() && !model.roles.front().traffic.terms.empty();
    if ((!own.empty() && use != Earlier::continued) || !was_fitted) model = usual_modes()[mode];
    if (own.empty()) continue;
    const size_t own_count = own.size();
    // Deathmatch is control with nothing to hold, so its maps show how the same players go for items.
    if (&model == &control) std::ranges::copy(played_in(Mode::deathmatch), std::back_inserter(own));
    const ModeFit fit(set, *this, seen, own);
    const ModeModel before = model;
    for (size_t role = 0; role < model.roles.size(); ++role) fit.fit_role(role, model.roles[role]);
    if (model != before) model.routes_source = fit.source();
    std::vector<PredictedPlay> predicted(own.size());
    parallel_for(own.size(), [&](size_t i) { predicted[i] = predict_traffic(*maps[own[i]], model, seen[own[i]]); });
    fit.fit_rate({"kills", "kill", "frags", "frag", "eliminations"}, predicted, model.kills, model.kills_source);
    fit.fit_rate({"deaths", "death", "died"}, predicted, model.deaths, model.deaths_source);
    parallel_for(own_count, [&](size_t i) {
      add_fights(predicted[i], set.sites[own[i]], model);
      features[own[i]] = std::move(predicted[i].place_features);
    });
  }
  if (deathmatch.routes_source.empty() && !control.routes_source.empty()) {
    deathmatch = control;
    for (std::string* source : {&deathmatch.routes_source, &deathmatch.kills_source, &deathmatch.deaths_source})
      *source += source->empty() ? "" : " played as control";
  }
  parallel_for(maps.size(), [&](size_t map) {
    if (features[map].empty()) features[map] = predict_play(*maps[map], model_of(map), seen[map]).place_features;
  });
}

}  // namespace playheat

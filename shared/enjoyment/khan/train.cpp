#include "base/error.h"
#include "base/lists.h"
#include "base/parallel.h"
#include "base/statistics.h"
#include "enjoyment/khan/fitting.h"
#include "study/stars.h"

namespace playheat {
namespace {

RatedMoments rated_recordings(const TrainingSet& set, std::span<const uint32_t> playthroughs, Method method,
                              const KhanSettings& settings) {
  const std::vector<uint8_t> stars = stars_of(set.study.playthroughs);
  RatedMoments rated;
  std::vector<uint32_t> usable;
  for (const uint32_t playthrough : playthroughs) {
    const std::vector<uint32_t>& points = set.plays[playthrough].trail.points;
    if (stars[playthrough] == kUnrated || std::ranges::all_of(points, [](uint32_t p) { return p == kNoPoint; }))
      continue;
    usable.push_back(playthrough);
    rated.stars.push_back(stars[playthrough]);
  }
  if (usable.empty() || std::ranges::min(rated.stars) == std::ranges::max(rated.stars)) {
    fail(Fault::bad_input, "the ", name_of(method), " method needs playthroughs with telemetry and different ratings, ",
         usable.empty() ? "and none has both." : "and all of these are rated alike.");
  }
  rated.recordings = record(set, usable, settings);
  return rated;
}

void tally_kinds(KhanModel& model, const RatedMoments& rated) {
  model.kind_ratings = Matrix::zeros(model.moment_kinds.size(), kStars);
  model.transitions = Matrix::zeros(model.moment_kinds.size(), model.moment_kinds.size());
  for (size_t play = 0; play < rated.kinds.size(); ++play) {
    const std::vector<uint32_t>& kinds = rated.kinds[play];
    for (size_t i = 0; i < kinds.size(); ++i) {
      model.kind_ratings(kinds[i], rated.stars[play] - 1) += 1;
      if (i > 0) model.transitions(kinds[i - 1], kinds[i]) += 1;
    }
  }
}

}  // namespace

TrainedNetwork train_on_moments(const Examples& examples, std::span<const Pick> picks, Loss loss,
                                NetworkOptions options) {
  // Small studies need about as many steps as large ones.
  constexpr size_t kSteps = 2000;
  options.epochs = static_cast<uint32_t>(std::clamp<size_t>(kSteps * options.batch / picks.size(), 8, 150));
  std::vector<uint32_t> plays;
  for (const Pick pick : picks) plays.push_back(pick.play);
  plays = distinct(std::move(plays));
  std::vector<bool> validates(plays.back() + 1);
  Random(options.seed, 1).shuffle(plays);
  for (size_t i = 0; i < plays.size() / 5; ++i) validates[plays[i]] = true;

  const auto part = [&](bool validating) {
    std::vector<uint32_t> rows;
    for (uint32_t row = 0; row < picks.size(); ++row) {
      if (validates[picks[row].play] == validating) rows.push_back(row);
    }
    return Examples{select_rows(examples.inputs, rows), select_rows(examples.targets, rows)};
  };
  return train_network(part(false), part(true), loss, options);
}

KhanModel train_khan(const TrainingSet& set, std::span<const uint32_t> playthroughs, Method method,
                     const KhanSettings& settings, uint64_t seed, const Progress& progress) {
  if (const std::string objection = objection_to(settings); !objection.empty()) fail(Fault::bad_input, objection);
  Random random(seed);
  progress("Casting rays", 0);
  RatedMoments rated = rated_recordings(set, playthroughs, method, settings);
  const Samples& first = rated.recordings.plays.front();
  KhanModel model{method, settings, first.states.columns, first.actions.columns};

  progress("Finding moments", 0.2);
  LearntMoments learnt = learn_moments(rated.recordings, settings, random.bits());
  model.coder = std::move(learnt.coder);
  rated.moments = std::move(learnt.moments);
  model.moment_kinds = fit_moment_kinds(rated.recordings, rated.moments, settings, random.bits());
  rated.kinds.resize(rated.moments.size());
  parallel_for(rated.kinds.size(), [&](size_t i) { rated.kinds[i] = model.moment_kinds.kinds_of(rated.moments[i]); });
  tally_kinds(model, rated);

  progress("Training the network", 0.6);
  (method == Method::pre ? fit_pre : fit_wsl)(model, rated, random.bits());
  const std::vector<Pick> typical = pick_windows(rated.recordings, settings.moment_window, 20'000, random);
  model.mean_stars = static_cast<float>(mean(geometry_stars(model, geometry_of(rated.recordings, typical, settings))));
  progress("Training the network", 1);
  return model;
}

}  // namespace playheat

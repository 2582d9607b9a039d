#include "evaluation/playtest_view.h"

#include "base/error.h"
#include "base/parallel.h"
#include "evaluation/flow_layers.h"
#include "evaluation/layers.h"
#include "evaluation/prediction_layers.h"
#include "features/goals.h"
#include "playtest/privacy.h"
#include "routes/sample_paths.h"
#include "table/cells.h"
#include "table/table.h"
#include "telemetry/align/alignment.h"

namespace playheat {
namespace {

constexpr uint32_t kShownPaths = 24;
constexpr float kShownSeconds = 10, kCountedSeconds = 20;

/// The time that sampled paths spend at each point.
std::vector<float> sampled_seconds(const Site& site, const PathSampler& sampler, uint32_t paths, uint32_t seed) {
  constexpr size_t kParts = 8;
  std::vector<std::vector<float>> parts(kParts, std::vector<float>(site.floor.size()));
  parallel_for(kParts, [&](size_t part) {
    for (size_t i = part; i < paths; i += kParts) {
      Random random(seed, i);
      const Path path = sampler(random, kCountedSeconds);
      for (size_t step = 1; step < path.points.size(); ++step)
        parts[part][path.points[step - 1]] += path.times[step] - path.times[step - 1];
    }
  });
  for (size_t part = 1; part < kParts; ++part) add_scaled(parts[0], parts[part]);
  return parts[0];
}

void add_misfit(LogsReport& logs, const Site& site, const Telemetry& telemetry, Misfit misfit) {
  logs.problem = std::move(misfit.message);
  logs.tick_rate = misfit.tick_rate;
  logs.axes = std::move(misfit.rivals);
  if (!misfit.axes.empty()) logs.axes.insert(logs.axes.begin(), misfit.axes);
  PositionSample positions(site);
  telemetry.for_each_track([&](const std::string& /*playthrough*/, const Track& track) { positions.add(track); });
  for (const SampledPosition& each : positions.sample()) {
    const Vec3 place = site.level.frame.to_level(each.position);
    if (is_near(place)) logs.positions.push_back(place);
  }
}

/// For a layer's description, which goes into every export.
std::string source_of(const PlayGroup& group, const PlayFilter& filter) {
  const bool is_whole = filter.where.empty() && !filter.from && !filter.to;
  const auto seconds = static_cast<uint64_t>(std::llround(group.seconds));
  return text(seconds < 120 ? counted(seconds, "second") : counted((seconds + 30) / 60, "minute"), " of play",
              is_whole ? "" : text(" (", filter_in_words(filter), ')'));
}

std::string checked_events(const Playtest& playtest, const std::string& wanted) {
  std::vector<std::string> names;
  std::ranges::transform(playtest.kinds, std::back_inserter(names), &EventKind::name);
  const auto found = std::ranges::find(names, column_key(wanted), column_key);
  if (found != names.end() || wanted.empty()) return wanted.empty() ? wanted : *found;
  fail(Fault::bad_input, "the telemetry has no events called ", quoted_cell(wanted), ". It has ", quoted_list(names),
       '.');
}

}  // namespace

std::vector<std::vector<uint32_t>> shown_paths(const PathSampler& sampler, uint32_t paths, uint32_t seed) {
  std::vector<std::vector<uint32_t>> shown(std::min(kShownPaths, paths));
  for (uint32_t i = 0; i < shown.size(); ++i) {
    Random random(seed, i);
    shown[i] = sampler(random, kShownSeconds).points;
    shown[i].erase(std::ranges::unique(shown[i]).begin(), shown[i].end());
  }
  return shown;
}

std::unique_ptr<PlaytestViewer> PlaytestViewer::open(Evaluation& evaluation, const RouteMap& routes, const Model& model,
                                                     const EvaluateOptions& options) {
  Telemetry telemetry = *options.telemetry;
  const std::optional<Misfit> misfit = fit_playtest(routes.site, telemetry);
  LogsReport logs{telemetry.files, telemetry.notices};
  Playtest playtest = misfit ? Playtest() : lay_playtest(routes.site, telemetry);
  const RowTally& tally = playtest.tally;
  if (tally.rows == tally.corpses + tally.off_floor) {
    logs.problem = "the telemetry has no row of a living player over the floor.";
    if (!options.carries_on)
      fail(misfit ? Fault::telemetry_off_floor : Fault::bad_input, misfit ? misfit->message : logs.problem);
    if (misfit) add_misfit(logs, routes.site, telemetry, *misfit);
    evaluation.playtest = {.logs = std::move(logs)};
    return nullptr;
  }
  std::ranges::move(tally.notices(), std::back_inserter(evaluation.notices));

  // These two names are for what was measured, so their predictions move aside.
  for (const char* id : {"traffic", "chokepoint"}) {
    Layer predicted = *evaluation.layer(id);
    predicted.id.insert(0, "predicted_");
    predicted.title = "Predicted " + lower_case(predicted.title);
    add_layer(evaluation, std::move(predicted));
  }
  auto viewer =
      std::make_unique<PlaytestViewer>(evaluation, routes, model, options, std::move(playtest), std::move(logs));
  PlaytestView view = viewer->view(options.query, false);
  for (Layer& layer : view.layers) {
    const auto place = std::ranges::find(evaluation.layers, layer.id, &Layer::id);
    (place == evaluation.layers.end() ? evaluation.layers.emplace_back() : *place) = std::move(layer);
  }
  evaluation.paths = std::move(view.paths);
  evaluation.playtest = std::move(view.report);
  return viewer;
}

PlaytestViewer::PlaytestViewer(const Evaluation& predicted, const RouteMap& routes, const Model& model,
                               const EvaluateOptions& options, Playtest playtest, LogsReport logs)
    : routes_(routes),
      site_(routes.site),
      khan_model_(model.khan ? std::optional(model) : std::nullopt),
      paths_(options.paths),
      seed_(options.seed),
      playtest_(std::move(playtest)),
      logs_(std::move(logs)),
      blur_(measuring_blur(site_)),
      check_(site_, playtest_, predicted) {}

PlaytestViewer::Moves PlaytestViewer::moves_of(std::span<const Passage> passages, const std::string& title) const {
  PlayCounter counter(site_, {});
  for (const Passage& passage : passages) counter.add_moves(passage.track->trail, passage.first, passage.end);
  const PlayCounts play = counter.total();
  const PathSampler sampler = std::ranges::max(play.seconds) > 0 ? counted_chain(site_, play) : PathSampler();
  const std::vector<float> seconds = sampler ? sampled_seconds(site_, sampler, paths_, seed_) : play.seconds;
  Moves moves{
      .layers = {traffic_layer(site_, blur_(density_of(routes_, seconds)), ""), chokepoint_layer(site_, seconds)}};
  for (Layer& layer : moves.layers) layer.title = "Measured " + lower_case(layer.title);
  if (sampler) moves.paths = shown_paths(sampler, paths_, seed_);
  if (sampler && khan_model_) {
    Layer& heat = moves.layers.emplace_back(
        enjoyment_layer(*khan_model_, paint_khan(*khan_model_->khan, site_, sampler, paths_, seed_, {})));
    heat.id = "played_enjoyment";
    heat.title += ", on the routes that were played";
  }
  for (Layer& layer : moves.layers) {
    layer.group = LayerGroup::measured;
    layer.description = text(trimmed(layer.description), " From the moves counted in ", title, '.');
  }
  return moves;
}

PlaytestView PlaytestViewer::view(PlaytestQuery query, bool quick) {
  query.filter = checked(playtest_, query.filter);
  if (query.versus) query.versus = checked(playtest_, *query.versus);
  query.events = checked_events(playtest_, query.events);
  Evaluation measured{.playtest = PlaytestReport{logs_, query, playtest_.columns, playtest_.longest_round}};
  std::vector<Densities> densities;
  std::vector<std::string> titles;
  const Bytes filter = to_bytes(query.filter);
  const auto add_group = [&](const PlayFilter& own, bool is_first) {
    const std::vector<Passage> passages = passing(playtest_, own);
    measured.playtest->groups.push_back(group_of(site_, playtest_, passages, query));
    measured.playtest->groups.back().title = filter_in_words(own);
    titles.push_back(source_of(measured.playtest->groups.back(), with_aliases(own, playtest_.columns)));
    densities.push_back(densities_of(site_, blur_, playtest_, passages, is_first));
    if (!is_first || quick || moves_.filter == filter) return;
    moves_ = moves_of(passages, titles[0]);
    moves_.filter = filter;
  };
  add_group(query.filter, true);
  if (query.versus) add_group(*query.versus, false);
  const bool complete = moves_.filter == filter;
  measured.layers = moves_.layers;
  for (Layer& layer : measured.layers) {
    if (!complete) std::ranges::fill(layer.values, std::numeric_limits<float>::quiet_NaN());
  }
  add_measured_layers(measured, site_.floor, playtest_, densities, titles);
  check_.add_to(measured, densities[0], titles[0]);
  return {std::move(measured.layers), complete ? moves_.paths : decltype(moves_.paths)(), std::move(*measured.playtest),
          complete};
}

}  // namespace playheat

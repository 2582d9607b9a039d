#include "evaluation/evaluate.h"

#include <numeric>
#include <utility>

#include "base/error.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "evaluation/flow_layers.h"
#include "evaluation/layers.h"
#include "evaluation/playtest_view.h"
#include "evaluation/prediction_layers.h"
#include "evaluation/regions.h"
#include "evaluation/sight_layers.h"
#include "evaluation/stamp.h"
#include "floor/collision/edits.h"
#include "floor/search/floor_search.h"
#include "level/game.h"
#include "review/review_site.h"
#include "routes/sample_paths.h"

namespace playheat {

Mesh visible_mesh(const Level& level) {
  Mesh mesh;
  std::vector<uint32_t> kept(level.mesh.vertices.size(), kNoPoint);
  for (size_t corner = 0; corner < level.mesh.indices.size(); ++corner) {
    if (!is_visible(level.surfaces[corner / 3])) continue;
    const uint32_t vertex = level.mesh.indices[corner];
    if (kept[vertex] == kNoPoint) {
      kept[vertex] = static_cast<uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back(level.mesh.vertices[vertex]);
    }
    mesh.indices.push_back(kept[vertex]);
  }
  return mesh;
}

/// Each part is made from those above it.
struct Evaluator::Memory {
  Site site;
  SightFeatures seen;
  std::optional<RouteMap> routes;
  std::unique_ptr<PlaytestViewer> playtest;
  bool was_evaluated = false;
};

Evaluator::Evaluator() = default;
Evaluator::~Evaluator() = default;

void Evaluator::remember(const Level& level, const Player& player, const Progress& progress) {
  if (const Site* last = memory_ ? &memory_->site : nullptr) {
    if (last->player == player && last->level.markers == level.markers && last->level.mode == level.mode &&
        last->level.frame.fields() == level.frame.fields() && have_same_surfaces(last->level, with_edits(level)))
      return;
    // The last site stays until the next is whole, so that nothing is lost if `progress` throws.
    memory_->playtest.reset();
    memory_->routes.reset();
    if (!last->memo) memory_.reset();
  }
  Site site = find_site(level, player, progress.part(0, 0.55),
                        {.for_edits = true, .earlier = memory_ ? &memory_->site : nullptr, .widening = widening_});
  const bool sees_the_same = memory_ && memory_->site.player == player &&
                             have_same_surfaces(memory_->site.level, site.level) &&
                             memory_->site.floor.fields() == site.floor.fields();
  SightFeatures seen = sees_the_same ? std::move(memory_->seen) : cast_sight(site, progress.part(0.55, 1));
  memory_ = std::make_unique<Memory>(Memory{std::move(site), std::move(seen)});
}

std::optional<Evaluation> Evaluator::draft(const Level& level, const Model& model, std::optional<Player> player,
                                           const Progress& progress) {
  // In square player heights. A smaller floor is soon evaluated in full.
  constexpr float kLeastArea = 40'000;
  player = player.value_or(level.player.value_or(model.player));
  check_player(*player);
  if (!may_be_large(level, *player)) return std::nullopt;
  Evaluator coarse;
  coarse.widening_ = 4;
  try {
    const std::vector<float>& areas = coarse.site_of(level, *player).floor.areas;
    if (std::reduce(areas.begin(), areas.end()) < kLeastArea * player->height * player->height) return std::nullopt;
  } catch (const Error& error) {
    if (error.fault() != Fault::no_floor) throw;
    return std::nullopt;
  }
  Evaluation evaluation = coarse.evaluate(level, model, {.player = player}, progress);
  // It misses doors, so whatever it finds wrong may not be.
  evaluation.review = {};
  evaluation.regions.clear();
  evaluation.figures.clear();
  evaluation.notices.clear();
  return evaluation;
}

const Site& Evaluator::site_of(const Level& level, const Player& player) {
  remember(level, player, {});
  return memory_->site;
}

std::optional<PlaytestView> Evaluator::filter(const PlaytestQuery& query, bool quick) {
  return memory_ && memory_->playtest ? std::optional(memory_->playtest->view(query, quick)) : std::nullopt;
}

Evaluation Evaluator::evaluate(const Level& level, const Model& model, const EvaluateOptions& options,
                               const Progress& progress) {
  if (options.paths < 1 || options.paths > limits::kPaths)
    fail(Fault::too_large, "the number of paths must be from 1 to ", grouped(limits::kPaths), '.');
  remember(level, options.player.value_or(level.player.value_or(model.player)), progress.part(0, 0.75));
  memory_->playtest.reset();
  const Site& site = memory_->site;
  const ModeModel& mode = model.modes[static_cast<size_t>(mode_of(level))];
  const bool strolls = mode.roles.front().habits.strolling > 0;
  if (!memory_->routes || memory_->routes->strolls != strolls) {
    progress("Finding routes", 0.75);
    memory_->routes.emplace(site, strolls);
  }
  const RouteMap& routes = *memory_->routes;
  Evaluation evaluation{.name = level.name,
                        .stamp = stamp_of(site.level),
                        .frame = level.frame,
                        .player = site.player,
                        .mesh = visible_mesh(site.level),
                        .markers = level.markers,
                        .floor = site.floor,
                        .card = model.card,
                        .notices = level.notices,
                        .mode = mode_of(level)};
  for (const auto* notices : {&site.notices, &routes.notices})
    std::ranges::copy(*notices, std::back_inserter(evaluation.notices));
  for (const ModeModel& each : model.modes) evaluation.card.routes.push_back(fitted_to(each.routes_source));

  progress("Following the routes", 0.78);
  PredictedPlay predicted = predict_play(routes, mode, memory_->seen);
  const PathSampler sampler = route_chain(routes, habits_by_team(routes, mode));
  evaluation.paths = shown_paths(sampler, options.paths, options.seed);

  progress("Scoring the floor", 0.84);
  std::optional<AdditiveHeat> heat;
  if (model.additive) heat = paint_additive(*model.additive, site, predicted.place_features);
  evaluation.layers.push_back(enjoyment_layer(
      model, heat ? heat->effect
                  : paint_khan(*model.khan, site, sampler, options.paths, options.seed, progress.part(0.84, 0.92))));
  evaluation.layers.push_back(
      traffic_layer(site, predicted.traffic.all,
                    text("Predicted for the ", name_of(routes.mode), " mode. ", fitted_to(mode.routes_source))));
  if (heat) add_additive_layers(evaluation, model, std::move(*heat));

  progress("Measuring the level", 0.92);
  FlowMeasures flow;
  std::vector<Layer> sight;
  side_by_side({[&] { flow = measure_flow(routes, predicted); }, [&] { add_regions(evaluation, site); },
                [&] { evaluation.review = review_site(site, options.rules); },
                [&] { sight = *recall(site.memo, [&] { return sight_layers(site, memory_->seen.views); }); }});
  for (Layer& layer : sight) add_layer(evaluation, std::move(layer));
  for (Layer& layer : flow.layers) add_layer(evaluation, std::move(layer));
  std::ranges::move(flow.figures, std::back_inserter(evaluation.figures));
  std::ranges::move(flow.notices, std::back_inserter(evaluation.notices));
  add_fight_layers(evaluation, mode, std::move(predicted));
  add_area_rows(evaluation, site);
  if (!model.card.held_out.beats_chance)
    evaluation.notices.push_back(
        text("The model is no better than chance, so its heat means nothing and is shown in neutral colours. ",
             model.card.held_out.summary));
  if (options.telemetry) {
    progress("Laying the telemetry on the floor", 0.96);
    memory_->playtest = PlaytestViewer::open(evaluation, routes, model, options);
  }
  // Only after the first evaluation of a site, which has used all that the next site will.
  if (site.memo && !std::exchange(memory_->was_evaluated, true)) site.memo->forget_unused();
  progress("Measuring the level", 1);
  return evaluation;
}

}  // namespace playheat

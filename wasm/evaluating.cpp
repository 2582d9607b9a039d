#include "evaluating.h"

#include "base/parallel.h"
#include "compare/floor_match.h"
#include "enjoyment/model.h"
#include "evaluation/stamp.h"
#include "expose.h"
#include "study/read/description.h"
#include "study/read/read_playtest.h"

namespace playheat {

void check_level(const Level& level) {
  const Mesh& mesh = level.mesh;
  if (mesh.indices.size() != 3 * level.surfaces.size() ||
      std::ranges::any_of(mesh.indices, [&](uint32_t index) { return index >= mesh.vertices.size(); })) {
    fail(Fault::bad_input, "the level's vertices, indices and surfaces don't fit together.");
  }
}

Evaluator& shared_evaluator() {
  static Evaluator evaluator;
  return evaluator;
}

namespace {

struct Options {
  std::optional<Player> player;              ///< The model's, if absent.
  uint32_t paths = EvaluateOptions{}.paths;  ///< 1 to 1,000,000; by default 10,000.
  uint32_t seed = EvaluateOptions{}.seed;
  std::vector<Log> telemetry;              ///< Playtest logs of this very level, as CSV or JSON Lines.
  std::optional<std::string> description;  ///< The text of a study.json, which says how to read the telemetry.
  std::string axes;                        ///< The level's x, y and z in terms of the telemetry's, such as "-x,z,y".
  Rules rules;                             ///< For the review.
  std::vector<ColumnChoice> columns;       ///< The logs' own names for `time`, `x` and the like.
  std::optional<double> tick_rate;         ///< Of the logs' times, a second.
  PlaytestQuery query;                     ///< Which of the play to measure, and what to list of it.
  bool carries_on = false;  ///< Logs that can't be used are reported in `playtest.logs`, and nothing is thrown.
  PLAYHEAT_FIELDS(player, paths, seed, telemetry, description, axes, rules, columns, tick_rate, query, carries_on)
};

struct ModelFacts {
  ModelCard card;
  Player player;
  PLAYHEAT_FIELDS(card, player)
};

ModelFacts describe_model(std::span<const uint8_t> bytes) {
  const Model model = decode_model(bytes);
  return {model.card, model.player};
}

Evaluation evaluate_level(const Level& level, std::span<const uint8_t> model, const Options& given,
                          const Progress& progress) {
  check_level(level);
  EvaluateOptions options{.player = given.player,
                          .paths = given.paths,
                          .seed = given.seed,
                          .rules = given.rules,
                          .query = given.query,
                          .carries_on = given.carries_on};
  static ParsedLogs parsed;
  if (!given.telemetry.empty()) progress("Reading the telemetry", 0);
  options.telemetry = parsed.of(given.telemetry, given.description,
                                {level.name, given.axes, given.columns, given.tick_rate, given.carries_on});
  return shared_evaluator().evaluate(level, decode_model(model), options, progress);
}

std::optional<Evaluation> draft_of(const Level& level, std::span<const uint8_t> model,
                                   const std::optional<Player>& player, const Progress& progress) {
  check_level(level);
  return Evaluator::draft(level, decode_model(model), player, progress);
}

std::optional<PlaytestView> filter_playtest(const PlaytestQuery& query, bool quick) {
  return shared_evaluator().filter(query, quick);
}

Evaluation outline_of(const Level& level, std::span<const uint8_t> model, const std::optional<Player>& player) {
  check_level(level);
  const ModelFacts facts = describe_model(model);
  return {.name = level.name,
          .stamp = stamp_of(level),
          .frame = level.frame,
          .player = player.value_or(level.player.value_or(facts.player)),
          .mesh = visible_mesh(level),
          .markers = level.markers,
          .card = facts.card,
          .notices = level.notices};
}

std::optional<Level> on_earlier_grid(const Level& level, const Evaluation& before, const Evaluation& after) {
  check_level(level);
  const std::optional<Frame> frame = frame_to_share(before, after, match_floors(before, after));
  return frame ? std::optional(in_frame(level, *frame)) : std::nullopt;
}

}  // namespace

EMSCRIPTEN_BINDINGS(evaluating) {
  js::expose<&describe_model>("describeModel", "model");
  /// Whether the text of a study.json says anything about how telemetry is read.
  js::expose<&describes_telemetry>("describesTelemetry", "json");
  /// `model` is a .model file. What the last call worked out is reused as far as it is still valid.
  js::expose<&evaluate_level>("evaluate", "level, model, options?, progress?");
  /// Coarse heat with no review, in a fraction of the time. Undefined unless the level is large.
  js::expose<&draft_of>("draft", "level, model, player?, progress?");
  js::expose<&set_thread_count>("setThreadCount", "count");
  /// The measured layers of the last evaluation, under another query. Undefined if it had no playtest, or a call on
  /// another level has come since. `quick` leaves out what takes longest.
  js::expose<&filter_playtest>("filterPlaytest", "query, quick?");
  /// The visible geometry and the model's card, at once: an evaluation with no floor and no layers.
  js::expose<&outline_of>("outline", "level, model, player?");
  /// If an edit has moved the floor's grid, `after`'s level on `before`'s grid. Its evaluation is `regridded`.
  js::expose<&on_earlier_grid>("onEarlierGrid", "level, before, after");
}

}  // namespace playheat

#include "commands/evaluate_options.h"

#include "base/error.h"
#include "base/limits.h"
#include "mesh/level_file.h"
#include "review/rules.h"

namespace playheat::cli {

void EvaluationOptions::add_to(CLI::App& command) {
  command
      .add_option("--model", model_file_,
                  "A model from `playheat train` (default: the bundled one, which learnt a proxy rating from bots)")
      ->type_name("FILE");
  level_.add_to(command);
  command
      .add_option("--markers", markers_file_,
                  "The level's whole list of markers, in place of those in it and beside it")
      ->type_name("FILE.csv");
  command.add_option("--rules", rules_file_, "The review's thresholds, severities and dismissed findings")
      ->type_name("FILE.json");
  command
      .add_option("--paths", options_.paths,
                  "Paths to sample for the pre and wsl methods and from telemetry (default: 10000)")
      ->check(CLI::Range(uint64_t{1}, limits::kPaths).description(""))
      ->type_name("N");
  command.add_option("--seed", options_.seed, "Seed for sampling paths (default: 1)")->type_name("N");
}

Model read_model(const std::string& path) {
  const fs::path file = path.empty() ? bundled_file("models/openarena.model") : fs::path(path);
  const std::vector<uint8_t> bytes = read_bytes(file);
  return within(file.string(), [&] { return decode_model(bytes); });
}

const Model& EvaluationOptions::model() {
  if (!model_) model_ = read_model(model_file_);
  return *model_;
}

const Rules& EvaluationOptions::rules() {
  if (!rules_) {
    const std::string json = rules_file_.empty() ? "{}" : read_text(rules_file_);
    rules_ = within(rules_file_, [&] { return parse_rules(json); });
  }
  return *rules_;
}

Level EvaluationOptions::read(const fs::path& level_file) {
  Game game = level_.game();
  game.usual_player = model().player;
  Level level = read_level(level_file, game, level_.map, markers_file_);
  if (game.player) level.player = game.player;
  return level;
}

Evaluation EvaluationOptions::evaluate(const Level& level, const Progress& progress, std::optional<Telemetry> telemetry,
                                       const PlaytestQuery& query) {
  EvaluateOptions options = options_;
  options.telemetry = std::move(telemetry);
  options.query = query;
  options.rules = rules();
  return Evaluator().evaluate(level, model(), options, progress);
}

Evaluation EvaluationOptions::evaluate(const fs::path& level_file, const Progress& progress) {
  progress("Reading the level", 0);
  const Level level = read(level_file);
  return within(level_file.string(), [&] { return evaluate(level, progress.part(0.1, 1)); });
}

}  // namespace playheat::cli

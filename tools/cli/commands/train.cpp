#include "base/text.h"
#include "command.h"
#include "commands/evaluate_options.h"
#include "commands/study_options.h"
#include "io/files.h"
#include "io/terminal.h"

namespace playheat::cli {
namespace {

struct TrainCommand {
  LearningOptions learning;
  std::string out, from;

  void run() {
    check_writable(out);
    const Progress progress = terminal_progress();
    Model earlier = read_model(from);
    const TrainingSet set = learning.read(progress.part(0, 0.3));
    check_writable(out);  // Again, now that the inputs are known.
    // A game's own items and pace say more of its deathmatch than another game's deathmatch does.
    const auto is_control = [](const Site& site) { return mode_of(site.level) == Mode::control; };
    if (from.empty() && std::ranges::any_of(set.sites, is_control))
      earlier.modes[static_cast<size_t>(Mode::deathmatch)].routes_source.clear();
    TrainOptions& options = learning.training;
    options.earlier_modes = earlier.modes;
    const bool routes_only = set.study.rating_column.empty() && options.method == Method::additive &&
                             options.types_by.empty() && options.type_count == 0;
    if (routes_only) progress("Fitting the routes to the telemetry", 0.3);
    const Model model = routes_only ? train_routes(set, earlier) : train_model(set, options, progress.part(0.3, 1));
    write_file(out, encode_model(model));
    if (routes_only) {
      tell(text("Wrote ", out, ", from telemetry alone. No rating was read, so its heat stands for what that of ",
                from.empty() ? "the bundled model" : from, " does. ", model.card.rating_meaning));
    } else {
      tell_of_opinions(model);
    }
    for (size_t mode = 0; mode < model.modes.size(); ++mode)
      tell(text("Routes in ", name_of(static_cast<Mode>(mode)), ": ", fitted_to(model.modes[mode].routes_source)));
  }

  void tell_of_opinions(const Model& model) const {
    const ModelCard& card = model.card;
    tell(text("Wrote ", out, ": the ", name_of(card.method), " method on ", counted(card.playthroughs, "playthrough"),
              " of ", counted(card.maps.size(), "map"), ", with ", counted(card.rated, "rating"),
              card.pairs > 0 ? " and " + counted(card.pairs, "pair") : "", '.'));
    tell("What the rating means: " + card.rating_meaning);
    std::vector<std::string> types;
    if (model.additive) std::ranges::transform(model.additive->types, std::back_inserter(types), &TypeCurves::name);
    if (!types.empty()) tell("Player types: " + joined(types, "; "));
    tell(card.held_out.summary);
    if (!card.held_out.beats_chance)
      tell("Its heat maps will be shown in neutral colours. More ratings or more maps may change that.");
  }
};

const Command kTrain(10, [](CLI::App& program) {
  const auto own = std::make_shared<TrainCommand>();
  CLI::App& command = *program.add_subcommand("train", "Learn a model from a study's telemetry, levels and ratings");
  command.add_option("--out", own->out, "The model file to write")->required()->type_name("FILE");
  own->learning.add_to(command);
  command.add_option("--from", own->from, "The model that gives what the study can't (default: the bundled one)")
      ->type_name("MODEL");
  command.add_flag("--routes-only", own->learning.study.ignores_opinions,
                   "Leave the ratings out, and fit only the routes, kills and deaths");
  command
      .add_option("--types-by", own->learning.training.types_by,
                  "Add a heat map for each kind of player in this column of playthroughs.csv")
      ->type_name("COLUMN");
  command
      .add_option("--types", own->learning.training.type_count,
                  "Add heat maps for this many kinds of player, found by clustering facts about them")
      ->check(CLI::Range(2U, kMostTypes).description(""))
      ->excludes("--types-by")
      ->type_name("N");
  command.callback([own] { own->run(); });
});

}  // namespace
}  // namespace playheat::cli

#include "base/text.h"
#include "command.h"
#include "commands/evaluate_options.h"
#include "commands/study_options.h"
#include "io/files.h"
#include "io/terminal.h"
#include "validation/verdict.h"

namespace playheat::cli {
namespace {

struct TrainCommand {
  LearningOptions learning;
  std::string out, from;
  bool afresh = false;

  void run() {
    check_writable(out);
    const Progress progress = terminal_progress();
    TrainOptions& options = learning.training;
    options.earlier = read_model(from);
    if (!from.empty()) options.use = afresh ? Earlier::modes : Earlier::continued;
    const TrainingSet set = learning.read(progress.part(0, 0.3));
    check_writable(out);  // Again, now that the inputs are known.
    const Model model = train_model(set, options, progress.part(0.3, 1));
    write_file(out, encode_model(model));
    if (trains_routes_only(set.study, options)) {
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
              " of ", counted(card.maps.size(), "map"), ", with ",
              opinions_counted(card.rated, card.pairs, card.marks, card.paintings), '.'));
    tell("What the rating means: " + card.rating_meaning);
    std::vector<std::string> types;
    if (model.additive) std::ranges::transform(model.additive->types, std::back_inserter(types), &TypeCurves::name);
    if (!types.empty()) tell("Player types: " + joined(types, "; "));
    tell(card.held_out.summary);
    tell(card.held_out.plainly);
    if (!card.held_out.beats_chance) tell("Until then its heat maps are shown in neutral colours.");
    if (!card.likes.empty()) tell("Highest: " + joined(card.likes, "; "));
    if (!card.dislikes.empty()) tell("Lowest: " + joined(card.dislikes, "; "));
  }
};

const Command kTrain(10, [](CLI::App& program) {
  const auto own = std::make_shared<TrainCommand>();
  CLI::App& command = *program.add_subcommand("train", "Learn a model from a study's telemetry, levels and opinions");
  command.add_option("--out", own->out, "The model file to write")->required()->type_name("FILE");
  own->learning.add_to(command);
  command.add_option("--from", own->from, "Start from this model, and keep what the study can't tell")
      ->type_name("MODEL");
  command.add_flag("--afresh", own->afresh, "Keep only the modes of --from that the study has no play in")
      ->needs("--from");
  command.add_flag_callback(
      "--routes-only",
      [own] {
        own->learning.study.without = {OpinionKind::ratings, OpinionKind::pairs, OpinionKind::feelings,
                                       OpinionKind::paintings};
      },
      "Leave all opinions out, and fit only the routes, kills and deaths");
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

#include "base/text.h"
#include "command.h"
#include "commands/study_options.h"
#include "io/files.h"
#include "io/terminal.h"

namespace playheat::cli {
namespace {

struct TrainCommand {
  LearningOptions learning;
  std::string out;

  void run() {
    check_writable(out);
    const Progress progress = terminal_progress();
    const TrainingSet set = learning.read(progress.part(0, 0.3));
    check_writable(out);  // Again, now that the inputs are known.
    const Model model = train_model(set, learning.training, progress.part(0.3, 1));
    write_file(out, encode_model(model));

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

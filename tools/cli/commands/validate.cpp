#include <iostream>

#include "command.h"
#include "commands/study_options.h"
#include "formats/heat_csv.h"
#include "io/terminal.h"
#include "report/paintings.h"
#include "report/validation_html.h"
#include "report/validation_tables.h"

namespace playheat::cli {
namespace {

using Paintings = std::vector<std::vector<Painting>>;

std::vector<PaintingResult> score_paintings(const Learner& learner, const Predictions& predictions,
                                            const Paintings& paintings) {
  std::vector<PaintingResult> results;
  for (size_t map = 0; map < paintings.size(); ++map) {
    const Site& site = learner.set.sites[map];
    for (const Painting& painting : paintings[map]) {
      if (predictions.heat[map].empty()) {
        tell("Note: The painting of " + site.level.name + " by " + painting.painter +
             " was not scored, since that map has no ratings to hold out.");
        continue;
      }
      const HeatAccuracy score = heat_accuracy(predictions.heat[map], painting.classes, site.floor.areas);
      results.push_back({site.level.name, painting.painter, score.accuracy, score.chance});
    }
  }
  return results;
}

fs::path heat_file(const fs::path& folder, const Site& site) { return folder / (site.level.name + ".csv"); }

void write_heat(const fs::path& folder, const TrainingSet& set, const Predictions& predictions) {
  for (size_t map = 0; map < set.sites.size(); ++map) {
    if (predictions.heat[map].empty()) continue;
    const Site& site = set.sites[map];
    const Evaluation heat{.frame = site.level.frame,
                          .floor = site.floor,
                          .layers = {{.id = "enjoyment", .values = predictions.heat[map]}}};
    write_file(heat_file(folder, site), heat_csv(heat));
  }
}

struct ValidateCommand {
  LearningOptions learning;
  std::string report, heat_folder;
  bool json = false;

  void check_outputs(const TrainingSet& set) const {
    if (!report.empty()) check_writable(report);
    if (heat_folder.empty()) return;
    make_folder(heat_folder);
    for (const Site& site : set.sites) check_writable(heat_file(heat_folder, site));
  }

  void run() const {
    if (!report.empty()) check_writable(report);
    const Progress progress = terminal_progress();
    const TrainingSet set = learning.read(progress.part(0, 0.2), report.empty() ? Trails::discard : Trails::keep);
    Paintings paintings;
    PredictOptions options;
    for (const Site& site : set.sites) {
      paintings.push_back(read_paintings(learning.folder, site));
      options.painted_maps.push_back(!heat_folder.empty() || !paintings.back().empty());
    }
    check_outputs(set);
    const Learner learner(set, learning.for_training(set), progress.part(0.2, 0.4));
    const Predictions predictions = predict_held_out(learner, options, progress.part(0.4, report.empty() ? 1 : 0.6));
    Findings findings = summarise(learner, predictions);
    add_paintings(findings, score_paintings(learner, predictions, paintings));
    if (!heat_folder.empty()) write_heat(heat_folder, set, predictions);
    if (!report.empty()) {
      add_learning_curve(findings, learner, progress.part(0.6, 0.9));
      write_file(report, validation_html(findings, learner, progress.part(0.9, 1)));
    }
    tell(report.empty() ? "" : "Wrote " + report + '.');
    std::cout << (json ? validation_json(findings) : validation_text(findings));
  }
};

const Command kValidate(20, [](CLI::App& program) {
  const auto own = std::make_shared<ValidateCommand>();
  CLI::App& command =
      *program.add_subcommand("validate", "Test a method on each of a study's maps without training on that map");
  own->learning.add_to(command);
  command.add_flag("--json", own->json, "Print the results as JSON");
  command.add_option("--report", own->report, "Also write a self-contained HTML page with plots")
      ->type_name("FILE.html");
  command
      .add_option("--heat", own->heat_folder,
                  "Also write MAP.csv into this folder: the heat from the model that left that map out")
      ->type_name("DIR");
  command.callback([own] { own->run(); });
});

}  // namespace
}  // namespace playheat::cli

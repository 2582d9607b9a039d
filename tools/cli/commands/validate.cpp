#include <iostream>

#include "base/text.h"
#include "command.h"
#include "commands/evaluate_options.h"
#include "commands/study_options.h"
#include "io/terminal.h"
#include "io/unfinished.h"
#include "report/validation_html.h"
#include "report/validation_tables.h"
#include "validation/validate.h"

namespace playheat::cli {
namespace {

struct ValidateCommand {
  LearningOptions learning;
  std::string report, heat_folder;
  std::optional<size_t> folds;
  bool json = false;

  void check_outputs(const TrainingSet& set) const {
    if (!report.empty()) check_writable(report);
    if (heat_folder.empty()) return;
    make_folder(heat_folder);
    for (const Site& site : set.sites) check_writable(heat_file(heat_folder, site));
  }

  void run() {
    learning.training.earlier = read_model("");
    if (!report.empty()) check_writable(report);
    const Progress progress = terminal_progress();
    const TrainingSet set = learning.read(progress.part(0, 0.2), report.empty() ? Trails::discard : Trails::keep);
    const ValidateOptions options{
        .paint_every_map = !heat_folder.empty(), .learning_curve = !report.empty(), .most_folds = folds};
    const AllOrNone outputs;
    check_outputs(set);
    const Learner learner(set, learning.training, progress.part(0.2, 0.4));
    const Validation validation = validate(learner, options, progress.part(0.4, report.empty() ? 1 : 0.9));
    const Findings& findings = validation.findings;
    tell_notices(validation.notices);
    if (!heat_folder.empty()) write_heat(heat_folder, set, validation.heat);
    if (!report.empty()) write_file(report, validation_html(findings, learner, progress.part(0.9, 1)));
    outputs.finish();
    tell(report.empty() ? "" : "Wrote " + report + '.');
    std::cout << (json ? validation_json(findings) : validation_text(findings));
  }
};

const Command kValidate(20, [](CLI::App& program) {
  const auto own = std::make_shared<ValidateCommand>();
  CLI::App& command =
      *program.add_subcommand("validate", "Test a method on each of a study's maps without training on that map");
  own->learning.add_to(command);
  command
      .add_option("--folds", own->folds,
                  text("Groups of maps to hold out in turn (default: each of up to ", kMostMapsSingly,
                       " maps, or else ", kUsualFolds, ")"))
      ->check(CLI::Range(2, 100).description(""))
      ->type_name("N");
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

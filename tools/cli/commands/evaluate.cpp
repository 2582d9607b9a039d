#include "base/error.h"
#include "command.h"
#include "commands/evaluate_options.h"
#include "exports/write_evaluation.h"
#include "import/read_scene.h"
#include "io/terminal.h"
#include "mesh/import_report.h"
#include "study/disk_files.h"
#include "study/read/read_playtest.h"

namespace playheat::cli {
namespace {

struct EvaluateCommand {
  std::string level, layer, nodes_file, telemetry_axes;
  std::vector<std::string> outs, telemetry_files;
  bool fit_scale = false;
  EvaluationOptions evaluation;

  void run() {
    for (const std::string& out : outs) check_export_name(out);
    const Progress progress = terminal_progress();
    progress("Reading the level", 0);
    const Level read = evaluation.read(level);
    for (const std::string& line : import_summary(read)) tell(line);
    // At once, since the list may be what explains a level that has no floor.
    if (!nodes_file.empty()) write_file(nodes_file, import_csv(read));
    std::optional<Telemetry> telemetry;
    if (!telemetry_files.empty()) {
      telemetry = read_playtest(DiskFiles(), places_matching(telemetry_files), evaluation.game_file(),
                                {read.name, telemetry_axes});
    }
    Evaluation result =
        within(level, [&] { return evaluation.evaluate(read, progress.part(0.1, 1), std::move(telemetry)); });
    if (!layer.empty() || fit_scale) result.view = View{.layer = layer, .fit_scale = fit_scale};
    // Again, now that the inputs are known, so that all are written or none.
    for (const std::string& out : outs) check_writable(out);
    for (const std::string& out : outs) write_evaluation(out, {result});
    tell_notices(result.notices);
    for (const Finding& finding : result.review->findings) {
      if (!finding.dismissed) tell(text("Review, ", name_of(finding.severity), ": ", finding.message));
    }
    tell(text("Wrote ", joined(outs), ": ", counted(result.floor.size(), "floor point"),
              ". What the model's rating means: ", result.card.rating_meaning));
  }
};

const Command kEvaluate(30, [](CLI::App& program) {
  const auto own = std::make_shared<EvaluateCommand>();
  CLI::App& command = *program.add_subcommand("evaluate", "Paint a level with a model's heat map");
  command.add_option("level", own->level, joined(level_extensions()) + ". NAME.markers.csv beside it is read too")
      ->required()
      ->type_name("FILE");
  command.add_option("--out", own->outs, "An .html, .csv, .glb, .png or .playheat file to write. May be repeated")
      ->required()
      ->allow_extra_args(false)
      ->type_name("FILE");
  command.add_option("--layer", own->layer, "The layer to show: a column of the CSV (default: enjoyment)")
      ->type_name("NAME");
  command.add_flag("--fit-scale", own->fit_scale, "Fit the colours of a layer with a unit to this level's values");
  command
      .add_option("--nodes", own->nodes_file,
                  "Also write a CSV of what each of the level's nodes was taken as, and why")
      ->type_name("FILE.csv");
  own->evaluation.add_to(command);
  command
      .add_option("--telemetry", own->telemetry_files, "Playtest logs of this level, for measured layers and traffic")
      ->type_name("FILES");
  command
      .add_option("--telemetry-axes", own->telemetry_axes,
                  "Where the level's x, y and z are in the telemetry, as in --telemetry-axes=-x,z,y")
      ->needs("--telemetry")
      ->type_name("AXES");
  command.callback([own] { own->run(); });
});

}  // namespace
}  // namespace playheat::cli

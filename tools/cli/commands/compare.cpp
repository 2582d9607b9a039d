#include <iostream>

#include "command.h"
#include "commands/evaluate_options.h"
#include "compare/floor_match.h"
#include "exports/comparison_text.h"
#include "exports/write_evaluation.h"
#include "formats/evaluation_file.h"
#include "io/terminal.h"

namespace playheat::cli {
namespace {

struct CompareCommand {
  std::string old_file, new_file, layer, out;
  bool json = false;
  EvaluationOptions evaluation;

  Evaluation open(const std::string& file, const Progress& progress) {
    if (extension_of(file) != ".playheat") return evaluation.evaluate(file, progress);
    const Bytes bytes = read_bytes(file);
    return within(file, [&] { return decode_evaluation(bytes); });
  }

  void run() {
    if (!out.empty()) check_export_name(out);
    const Progress progress = terminal_progress();
    const Evaluation before = open(old_file, progress.part(0, 0.5));
    Evaluation after = open(new_file, progress.part(0.5, 1));
    progress("Comparing", 1);
    const auto regrid = [&](const Frame& frame) {
      return evaluation.evaluate(in_frame(evaluation.read(new_file), frame));
    };
    const Comparison comparison =
        compare(before, after, layer, extension_of(new_file) == ".playheat" ? Regrid() : regrid);
    for (const std::string& notice : before.notices) {
      if (std::ranges::count(after.notices, notice) == 0) tell("Only in the old version: " + notice);
    }
    tell_notices(after.notices);
    if (!out.empty()) {
      after.view = after.view.value_or(View{});
      after.view->layer = comparison.layer;
      after.view->fit_scale = false;
      after.view->compare = "difference";
      write_evaluation(out, {after, before, comparison});
    }
    if (json) {
      std::cout << comparison_json(comparison, after.frame);
    } else {
      for (const std::string& line : comparison_lines(comparison, after.frame)) std::cout << printable(line) << '\n';
    }
  }
};

const Command kCompare(40, [](CLI::App& program) {
  const auto own = std::make_shared<CompareCommand>();
  CLI::App& command =
      *program.add_subcommand("compare", "Say what got better and worse between two versions of a level");
  command.add_option("old", own->old_file, "A level, or a .playheat file")->required()->type_name("FILE");
  command.add_option("new", own->new_file, "The same, for the new version")->required()->type_name("FILE");
  command.add_flag("--json", own->json, "Print the result as JSON, in which `changed` is true or false");
  command.add_option("--layer", own->layer, "The layer to compare: a column of the heat CSV (default: enjoyment)")
      ->type_name("NAME");
  command
      .add_option(
          "--out", own->out,
          "Also write the difference to a .csv, .glb or .png file, or both versions to an .html or .playheat file")
      ->type_name("FILE");
  own->evaluation.add_to(command);
  command.callback([own] { own->run(); });
});

}  // namespace
}  // namespace playheat::cli

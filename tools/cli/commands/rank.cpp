#include <iostream>

#include "base/error.h"
#include "command.h"
#include "commands/evaluate_options.h"
#include "io/terminal.h"
#include "mesh/level_file.h"
#include "report/level_table.h"

namespace playheat::cli {
namespace {

struct RankCommand {
  std::string folder, out;
  EvaluationOptions evaluation;

  void run() {
    if (!out.empty() && extension_of(out) != ".csv" && extension_of(out) != ".html")
      fail(Fault::bad_input, "--out must end in .csv or .html, not ", out, '.');
    if (!out.empty()) check_writable(out);
    const std::vector<std::string> files = level_files_in(folder);
    evaluation.rules();
    const ModelCard& card = evaluation.model().card;
    const auto evaluate = [&](const std::string& name) {
      Evaluation result = evaluation.evaluate(fs::path(folder) / name);
      for (const std::string& notice : result.notices) tell(text("Note: ", name, ": ", notice));
      return result;
    };
    const std::vector<RankedLevel> levels = rank_levels(files, evaluate, terminal_progress());
    if (!out.empty()) write_file(out, extension_of(out) == ".csv" ? levels_csv(levels) : levels_html(levels, card));
    tell(out.empty() ? "" : "Wrote " + out + '.');
    std::cout << levels_text(levels)
              << printable(text("\nWhat the model's rating means: ", card.rating_meaning, '\n',
                                card.held_out.whole_levels, '\n'));
  }
};

const Command kRank(50, [](CLI::App& program) {
  const auto own = std::make_shared<RankCommand>();
  CLI::App& command = *program.add_subcommand("rank", "Evaluate a folder of levels into one table");
  command.add_option("folder", own->folder, "Searched with its subfolders")->required()->type_name("DIR");
  command.add_option("--out", own->out, "Also write every column, as .csv or as a sortable .html page")
      ->type_name("FILE");
  own->evaluation.add_to(command);
  command.callback([own] { own->run(); });
});

}  // namespace
}  // namespace playheat::cli

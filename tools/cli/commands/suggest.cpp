#include <iostream>

#include "base/error.h"
#include "command.h"
#include "commands/evaluate_options.h"
#include "floor/collision/edits.h"
#include "formats/heat_glb.h"
#include "io/terminal.h"
#include "io/unfinished.h"
#include "level/markers_csv.h"
#include "report/review_report.h"

namespace playheat::cli {
namespace {

struct SuggestCommand {
  std::string level, out;
  bool json = false;
  EvaluationOptions options;

  void run() {
    const Level read = options.read(level);
    const SuggestOptions wanted{.rules = options.rules()};
    const AllOrNone outputs;
    make_folder(out);
    const std::vector<Suggestion> suggestions =
        within(level, [&] { return suggest(read, options.player_of(read), wanted, terminal_progress()); });
    std::vector<std::string> files;
    for (const Suggestion& suggestion : suggestions) {
      const std::string name = text(files.size() + 1, '-', name_of(suggestion.fixes.id), ".markers.csv");
      check_writable(
          files.emplace_back(((json ? fs::absolute(out) : fs::path(out)) / name).lexically_normal().string()));
    }
    for (size_t i = 0; i < files.size(); ++i) {
      const std::vector<Marker>& markers = suggestions[i].markers;
      write_file(files[i], format_markers(markers));
      if (std::ranges::any_of(markers, is_edit))
        write_file(fs::path(files[i]).replace_extension().replace_extension(".glb"), edits_glb(read.frame, markers));
    }
    outputs.finish();
    std::cout << (json ? suggestions_json : suggestions_text)(suggestions, files, read.frame);
    tell(files.empty()
             ? "There is nothing to suggest: the level has no finding that a small edit was found to cure."
             : text("Wrote ", counted(files.size(), "suggestion"), ". To try one, give its file to --markers."));
  }
};

const Command kSuggest(34, [](CLI::App& program) {
  const auto own = std::make_shared<SuggestCommand>();
  CLI::App& command = *program.add_subcommand("suggest", "Find small edits that cure what is wrong with a level");
  command.add_option("level", own->level, "A level file")->required()->type_name("FILE");
  command.add_option("--out", own->out, "The folder for each suggestion's list of markers")
      ->required()
      ->type_name("DIR");
  command.add_flag("--json", own->json, "Print JSON");
  own->options.add_to(command);
  command.callback([own] { own->run(); });
});

}  // namespace
}  // namespace playheat::cli

#include "validation/search.h"

#include <iostream>

#include "base/error.h"
#include "base/statistics.h"
#include "command.h"
#include "commands/study_options.h"
#include "io/terminal.h"
#include "plots/text_table.h"

namespace playheat::cli {
namespace {

struct SearchArguments {
  LearningOptions learning;
  SearchOptions options;
  std::string heat_folder;
};

std::string windows_flag(const KhanSettings& settings) {
  return text(settings.motion_window, ",", settings.behaviour_window, ",", settings.moment_window);
}

std::string clusters_flag(const KhanSettings& settings) {
  return text(settings.motion_clusters, ",", settings.behaviour_clusters, ",", settings.moment_clusters);
}

plots::Table trials_table(std::span<const Trial> trials) {
  constexpr std::array kSources{"the start", "the thesis's", ""};
  plots::Table table{{"Score", "Spread", "Encoding", "Period", "Windows", "Clusters", ""}};
  for (const auto& [source, settings, scores, heat] : trials) {
    const double score = mean(scores), spread = standard_deviation(scores);
    table.rows.push_back({{fixed(score, 3), score},
                          {scores.size() > 1 ? fixed(spread, 3) : "-", spread},
                          {std::string(name_of(settings.encoding))},
                          {text(settings.period), settings.period},
                          {windows_flag(settings)},
                          {clusters_flag(settings)},
                          {kSources[static_cast<size_t>(source)]}});
  }
  return table;
}

void run_search(const SearchArguments& arguments) {
  const LearningOptions& learning = arguments.learning;
  const Method method = learning.training.method;
  if (method == Method::additive) fail(Fault::bad_input, "search tunes --method pre or --method wsl. Choose one.");
  const Progress progress = terminal_progress();
  const TrainingSet set = learning.read(progress.part(0, 0.05));
  SearchOptions options = arguments.options;
  options.paints = !arguments.heat_folder.empty();
  if (options.paints) make_folder(arguments.heat_folder);
  const std::vector<Trial> trials = search_khan(set, learning.training, options, progress.part(0.05, 1));
  for (size_t i = 0; options.paints && i < trials.size(); ++i)
    write_heat(fs::path(arguments.heat_folder) / text(i + 1), set, trials[i].heat);
  std::cout << "Rating: " << printable(set.study.rating_meaning) << '\n'
            << "The score is the rank correlation, within a map, between held-out ratings and the heat along those\n"
               "playthroughs; chance gives 0. The spread is its standard deviation over seeds. Being chosen flatters\n"
               "the best score: test the winner on a map that you left out with --exclude.\n\n";
  std::cout << plots::aligned(trials_table(trials));
  const Trial& best = trials.front();
  std::cout << "\nBest: --method " << name_of(method)
            << (best.source == TrialSource::thesis || learning.training.khan.thesis ? " --thesis-settings" : "")
            << " --encoding " << name_of(best.settings.encoding) << " --period " << text(best.settings.period)
            << " --windows " << windows_flag(best.settings) << " --clusters " << clusters_flag(best.settings) << '\n';
}

const Command kSearch(35, [](CLI::App& program) {
  const auto arguments = std::make_shared<SearchArguments>();
  CLI::App* command = program.add_subcommand("search", "Find the best settings of the pre or wsl method for a study");
  arguments->learning.add_to(*command);
  command->get_option("--method")->description("The method to tune: pre or wsl")->required();
  const auto add_count = [&](const char* name, uint32_t& count, const char* help, int least, int most) {
    command->add_option(name, count, text(help, " (default: ", count, ")"))
        ->check(CLI::Range(least, most).description(""))
        ->type_name("N");
  };
  add_count("--trials", arguments->options.trials, "Settings to try, counting the start and the thesis's", 2, 500);
  add_count("--seeds", arguments->options.seeds, "Repeats of each", 1, 100);
  add_count("--folds", arguments->options.folds, "Groups of maps to hold out in turn", 2, 100);
  command
      ->add_option("--heat", arguments->heat_folder, "Also write the held-out heat of the table's Nth row as N/MAP.csv")
      ->type_name("DIR");
  command->callback([arguments] { run_search(*arguments); });
});

}  // namespace
}  // namespace playheat::cli

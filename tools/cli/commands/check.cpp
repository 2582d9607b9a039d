#include <iostream>
#include <mutex>

#include "base/error.h"
#include "base/parallel.h"
#include "command.h"
#include "commands/evaluate_options.h"
#include "io/terminal.h"
#include "mesh/level_file.h"
#include "report/review_report.h"
#include "review/review_site.h"

namespace playheat::cli {
namespace {

struct CheckCommand {
  std::string level, fail_on = "error";
  bool json = false;
  EvaluationOptions options;

  CheckedLevel check(const fs::path& file, std::string name, const Progress& progress = {}) {
    Level read = options.read(file);
    const Player player = options.player_of(read);
    const Site site = within(file.string(), [&] { return find_site(std::move(read), player, progress); });
    return checked_level(std::move(name), site, options.rules());
  }

  std::vector<CheckedLevel> check_folder() {
    const std::vector<std::string> files = level_files_in(level);
    std::vector<CheckedLevel> levels(files.size());
    const Progress progress = terminal_progress();
    std::mutex lock;
    double done = 0;
    parallel_for(files.size(), [&](size_t i) {
      try {
        levels[i] = check(fs::path(level) / files[i], files[i]);
      } catch (const Error& error) {
        levels[i] = {.file = files[i], .problem = error.what()};
      }
      const std::scoped_lock guard(lock);
      progress("Checking " + counted(files.size(), "level"), ++done / static_cast<double>(files.size()));
    });
    return levels;
  }

  void run() {
    options.model();
    options.rules();
    std::vector<CheckedLevel> levels;
    if (fs::is_directory(level)) {
      levels = check_folder();
      std::cout << (json ? reviews_json(levels) : reviews_text(levels));
    } else {
      levels = {check(level, level, terminal_progress())};
      tell_notices(levels[0].notices);
      std::cout << (json ? review_json(levels[0]) : review_text(levels[0]));
    }
    const auto fails = [&](const CheckedLevel& one) {
      return count_findings(one.review, Severity::error) + count_findings(one.review, *enum_named<Severity>(fail_on)) >
             0;
    };
    if (std::ranges::any_of(levels, fails)) throw CLI::RuntimeError(3);
    const auto unread = std::ranges::count_if(levels, [](const CheckedLevel& one) { return !one.problem.empty(); });
    if (unread > 0) fail(Fault::bad_input, counted(unread, "level"), " could not be checked.");
  }
};

const Command kCheck(32, [](CLI::App& program) {
  const auto own = std::make_shared<CheckCommand>();
  CLI::App& command = *program.add_subcommand("check", "Say what is wrong with a level, or with each in a folder");
  command.add_option("level", own->level, "A level file, or a folder to search with its subfolders")
      ->required()
      ->type_name("FILE|DIR");
  command.add_flag("--json", own->json, "Print JSON");
  command.add_option("--fail-on", own->fail_on, "Exit with status 3 at a finding this severe (default: error)")
      ->transform(CLI::IsMember({"error", "warning"}, CLI::ignore_case).description(""))
      ->type_name("error|warning");
  own->options.add_to(command);
  command.callback([own] { own->run(); });
});

}  // namespace
}  // namespace playheat::cli

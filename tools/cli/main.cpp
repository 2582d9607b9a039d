#include <csignal>
#include <iostream>
#include <map>

#include "base/parallel.h"
#include "command.h"
#include "io/terminal.h"

namespace playheat::cli {
namespace {

std::multimap<int, Command::Define>& commands() {
  static std::multimap<int, Command::Define> by_position;
  return by_position;
}

/// CLI11 would read 0,01 as 1, and an unset shell variable would quietly get an option's default.
void refuse_slips(CLI::Option& option) {
  if (option.get_expected_min() == 0) return;
  const std::string type = option.get_type_name();
  const bool is_number = type == "N" || type == "X" || type == "SECONDS";
  option.check([is_number](const std::string& value) -> std::string {
    if (value.empty()) return "the value is empty.";
    if (is_number && value.find(',') != std::string::npos) return "write numbers without commas, as in 0.01 or 20000.";
    return "";
  });
}

/// Adds what all commands share.
void complete(CLI::App& command) {
  const auto subcommands = command.get_subcommands({});
  for (CLI::App* subcommand : subcommands) complete(*subcommand);
  if (!subcommands.empty()) return;
  command
      .add_option_function<unsigned>("--threads", set_thread_count, "Cores to use (default: all). Results are the same")
      ->check(CLI::Range(1, 1024).description(""))
      ->type_name("N");
  for (CLI::Option* option : command.get_options()) refuse_slips(*option);
}

}  // namespace

Command::Command(int position, Define define) { commands().emplace(position, define); }

}  // namespace playheat::cli

int main(int argc, char** argv) {
  using namespace playheat::cli;
  // Past a file size limit, let the write fail and be reported instead of killing us.
  std::signal(SIGXFSZ, SIG_IGN);

  CLI::App program(
      "Learns from telemetry and ratings where players enjoy a level, and paints levels that nobody has played.",
      "playheat");
  program.set_version_flag("--version", PLAYHEAT_VERSION);
  for (const auto& [position, define] : commands()) define(program);
  complete(program);
  // After the commands, which would inherit them.
  program.require_subcommand(0, 1);
  program.footer("New here? Try:\n  playheat example my-study\n  playheat train my-study --out my.model");
  int status = 0;
  try {
    program.parse(argc, argv);
    if (program.get_subcommands().empty()) std::cout << program.help();
  } catch (const CLI::RuntimeError& verdict) {
    status = verdict.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : 2;
  } catch (const std::bad_alloc&) {
    tell("playheat: there is not enough memory for this input.");
    return 1;
  } catch (const std::exception& error) {
    tell(std::string("playheat: ") + error.what());
    return 1;
  }
  if (std::cout.flush()) return status;
  tell("playheat: the results could not be written to standard output.");
  return 1;
}

#include "base/text.h"
#include "command.h"
#include "io/terminal.h"
#include "study/example_folder.h"

namespace playheat::cli {
namespace {

struct ExampleArguments {
  fs::path folder;
  SimulationOptions simulation;
};

void run_example(const ExampleArguments& arguments) {
  const SimulatedStudy simulated = simulate_study(arguments.simulation);
  write_example(arguments.folder, simulated);
  const SimulationOptions& size = arguments.simulation;
  tell(text("Wrote a simulated study of ",
            counted(uint64_t{size.maps} * size.matches_per_map * kPlayersPerMatch, "playthrough"), " on ",
            counted(size.maps, "generated level"), ". Its made-up players like open space. Next:"));
  tell(text("  playheat train ", arguments.folder.string(), " --out simulated.model"));
  tell(text("  playheat evaluate ", (arguments.folder / "levels" / simulated.levels[0].name).string(),
            ".obj --model simulated.model --out heat.png"));
}

const Command kExample(0, [](CLI::App& program) {
  const auto arguments = std::make_shared<ExampleArguments>();
  CLI::App* command =
      program.add_subcommand("example", "Write a small simulated study, to try training on and to copy from");
  command->add_option("folder", arguments->folder, "A new or empty folder")->required()->type_name("DIR");
  command->add_option("--maps", arguments->simulation.maps, "Levels to generate (default: 6)")
      ->check(CLI::Range(1, 99).description(""))
      ->type_name("N");
  command->add_option("--seed", arguments->simulation.seed, "Another seed gives other levels and players (default: 1)")
      ->type_name("N");
  command->callback([arguments] { run_example(*arguments); });
});

}  // namespace
}  // namespace playheat::cli

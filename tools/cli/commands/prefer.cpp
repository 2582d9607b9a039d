#include "base/lists.h"
#include "command.h"
#include "prefer/actions.h"

namespace playheat::cli {
namespace {

/// `type` is what help calls its value.
CLI::Option* add(CLI::App& command, const char* name, const char* type, auto& value, const std::string& help) {
  return command.add_option(name, value, help)->type_name(type);
}

CLI::Validator between(auto low, auto high) { return CLI::Range(low, high).description(""); }

/// Lists the choices in the option's help.
void limit_to(CLI::Option* option, const std::vector<std::string>& choices) {
  option->description(text(option->get_description(), ". Choices: ", joined(choices)))
      ->transform(CLI::IsMember(choices, CLI::ignore_case).description(""));
}

void add_item_options(CLI::App& command, PreferFiles& files) {
  auto* levels = add(command, "--levels", "DIR", files.levels, "A folder of tile levels (.txt or .lvl), or one level");
  add(command, "--legend", "FILE", files.legend, "Another game's symbols (default: legend.json among the levels)")
      ->needs(levels);
  add(command, "--objects", "FILE", files.objects, "In place of levels: a table with a row of features for each object")
      ->excludes(levels);
}

void add_mining_options(CLI::App& command, preference::Mining& mining) {
  add(command, "--pattern-length", "N", mining.length,
      text("Columns in a mined pattern (default: ", mining.length, ')'))
      ->check(between(1U, preference::Mining::kLongest));
  add(command, "--support", "X", mining.support,
      text("The share of levels that must have a pattern (default: ", mining.support, ')'))
      ->check(between(0.0, 1.0));
  command.add_flag("--gapped", mining.gapped, "Let other columns come between those of a pattern");
}

void add_feature_options(CLI::App& command, PreferArguments& arguments) {
  limit_to(add(command, "--features", "LIST", arguments.features,
               "Ours (design, the default), the paper's six, or its sequences")
               ->delimiter(','),
           {"design", "controllable", "platform", "enemies", "items"});
  add(command, "--segments", "N", arguments.segments, "Measure the controllable features in 1, 2 or 3 parts of a level")
      ->check(between(1, 3));
  add(command, "--use-segments", "LIST", arguments.used_segments, "Only these parts, such as 1,3")
      ->delimiter(',')
      ->check(between(1, 3));
}

void add_learning_options(CLI::App& command, PreferArguments& arguments) {
  PreferFiles& files = arguments.files;
  add_item_options(command, files);
  add(command, "--votes,--ranks", "FILE", files.votes, "A table with first,second,result or with preferred,other");
  add(command, "--ratings", "FILE", files.ratings, "In place of all those: a table of features with a rating last")
      ->excludes("--levels", "--objects", "--votes");
  add(command, "--question", "NAME", files.question, "Which question's votes to use, where there are several");
  limit_to(add(command, "--effort", "NAME", arguments.effort,
               "Of neuroevolution (default: standard). The paper's takes hours"),
           {"quick", "standard", "paper"});
  add(command, "--seed", "N", arguments.settings.seed, "Of all random choices (default: 1)");
  add_mining_options(command, arguments.settings.mining);
}

void add_train_options(CLI::App& command, PreferArguments& arguments) {
  add(command, "--out", "MODEL", arguments.out, "The model to write")->required();
  add_learning_options(command, arguments);
  add_feature_options(command, arguments);
  limit_to(add(command, "--learner", "NAME", arguments.learner,
               "By default, linear or similarity: whichever validates best"),
           all_names<preference::Learner>());
  add(command, "--hidden", "LIST", arguments.hidden,
      "Hidden layers, such as 2,2, or 0 for none (default: search 25 topologies)")
      ->delimiter(',')
      ->expected(1, 4)
      ->check(between(0U, pairwise::kMaxLayerWidth));
  command.add_flag("--select", arguments.select, "Choose features by sequential forward selection");
  add(command, "--source", "TEXT", arguments.source,
      "What the model's card calls the votes (default: their file's name)");
}

void add_rank_options(CLI::App& command, PreferArguments& arguments) {
  add_item_options(command, arguments.files);
  add(command, "--model", "MODEL", arguments.model, "From `playheat prefer train` (default: the bundled one)");
  add(command, "--out", "FILE", arguments.out,
      "A .csv file, or a .playheat file for the page (default: print the table)");
}

void add_validate_options(CLI::App& command, PreferArguments& arguments) {
  add_learning_options(command, arguments);
  std::vector<std::string> experiments = all_names<preference::Group>();
  experiments.insert(experiments.begin(), "default");
  limit_to(
      add(command, "--only", "LIST", arguments.only, "The experiments to run beside the default method (default: ours)")
          ->delimiter(','),
      experiments);
  command.add_flag("--all", arguments.all, "Also run the paper's experiments, which take minutes")->excludes("--only");
  add(command, "--repeats", "N", arguments.settings.repeats,
      text("Runs of three-fold validation (default: ", arguments.settings.repeats, ')'))
      ->check(between(1, 1000));
  command.add_flag("--json", arguments.json, "Print the results as JSON");
  add(command, "--report", "FILE.html", arguments.report, "Also write a page with plots");
}

void add_features_options(CLI::App& command, PreferArguments& arguments) {
  add_item_options(command, arguments.files);
  add_feature_options(command, arguments);
  add_mining_options(command, arguments.settings.mining);
  add(command, "--out", "FILE", arguments.out, "A .csv file (default: print the table)");
}

void add_mine_options(CLI::App& command, PreferArguments& arguments) {
  add(command, "file", "FILE", arguments.baskets, "Events, one a line: sequence time count item...")->required();
  add_mining_options(command, arguments.settings.mining);
}

const Command kPrefer(70, [](CLI::App& program) {
  CLI::App* prefer = program.add_subcommand("prefer", "Learn from votes between platformer levels, and rank new ones");
  prefer->require_subcommand(1);
  const auto offer = [&](const char* name, const char* description, auto add_options, auto run) {
    const auto arguments = std::make_shared<PreferArguments>();
    CLI::App* command = prefer->add_subcommand(name, description);
    add_options(*command, *arguments);
    command->callback([arguments, run] { run(*arguments); });
  };
  offer("train", "Train a model on votes", add_train_options, prefer_train);
  offer("rank", "Put levels in order of predicted preference", add_rank_options, prefer_rank);
  offer("validate", "Measure our methods, or Shaker's too, on held-out votes", add_validate_options, prefer_validate);
  offer("features", "Write the features of each level as a table", add_features_options, prefer_features);
  offer("mine", "List the frequent patterns in any sequences of events, with SPADE", add_mine_options, prefer_mine);
});

}  // namespace
}  // namespace playheat::cli

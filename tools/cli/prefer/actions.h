// What each subcommand of `playheat prefer` does once its options are parsed.
#pragma once

#include "prefer/inputs.h"
#include "preference/validation/experiments.h"

namespace playheat::cli {

struct PreferArguments {
  PreferFiles files;
  fs::path model, out, report, baskets;
  std::string source;
  bool json = false;

  /// Of "design", "controllable", and the names of the sequences.
  std::vector<std::string> features;
  uint32_t segments = 1;
  std::vector<uint32_t> used_segments;  ///< From 1. Empty for all.
  std::string learner = "best", effort;
  std::vector<std::string> only;  ///< Groups of experiments. Empty for ours.
  std::vector<uint32_t> hidden;   ///< Empty to leave it to the learner; 0 for no layer.
  bool select = false, all = false;
  preference::ExperimentSettings settings;
};

void prefer_train(const PreferArguments& arguments);
void prefer_rank(const PreferArguments& arguments);
void prefer_validate(const PreferArguments& arguments);
void prefer_features(const PreferArguments& arguments);
/// Runs SPADE on cSPADE's input, where a line is `sequence time count item...`. Prints a CSV table of the patterns,
/// written as `<{D},{B,F}>`, and their support.
void prefer_mine(const PreferArguments& arguments);

}  // namespace playheat::cli

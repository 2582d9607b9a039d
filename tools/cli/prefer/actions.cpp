#include "prefer/actions.h"

#include <algorithm>
#include <iostream>

#include "base/lists.h"
#include "io/terminal.h"
#include "prefer/findings.h"
#include "preference/ranking.h"
#include "preference/train.h"
#include "table/cells.h"

namespace playheat::cli {
namespace {

using namespace preference;

void print_result(std::string_view result) { std::cout << printable(result); }

void put_table(const fs::path& out, std::string_view table) {
  out.empty() ? print_result(table) : write_file(out, table);
}

FeatureChoice chosen_features(const PreferArguments& arguments, const Items& items) {
  const auto wanted = [&](std::string_view name) { return std::ranges::count(arguments.features, name) > 0; };
  FeatureChoice choice{.mining = arguments.settings.mining};
  for (const uint32_t number : arguments.used_segments) {
    if (number > arguments.segments)
      fail(Fault::bad_input, "--use-segments ", number, " needs --segments ", number, " or more.");
  }
  for (uint32_t index = 0; index < arguments.segments && (wanted("controllable") || arguments.segments > 1); ++index) {
    if (arguments.used_segments.empty() || std::ranges::count(arguments.used_segments, index + 1) > 0) {
      choice.segments.push_back({index, arguments.segments});
    }
  }
  for (const std::string_view name : enum_names(SequenceKind{})) {
    if (wanted(name)) choice.sequences.push_back(*enum_named<SequenceKind>(name));
  }
  const bool from_tiles = !choice.segments.empty() || !choice.sequences.empty();
  if (from_tiles && !items.are_levels)
    fail(Fault::bad_input, "those features are measured from tiles, so they need --levels.");
  choice.values = wanted("design") || !from_tiles;
  return choice;
}

Effort effort_named(std::string_view name) {
  return name == "quick" ? kQuickEffort : name == "paper" ? kPaperEffort : Effort{};
}

Method chosen_method(const PreferArguments& arguments, const Items& items) {
  Method method{chosen_features(arguments, items),
                *enum_named<Learner>(arguments.learner),
                {},
                arguments.select,
                effort_named(arguments.effort)};
  if (arguments.hidden.empty()) return method;
  if (method.learner != Learner::ranknet && method.learner != Learner::neuroevolution) {
    fail(Fault::bad_input, "--hidden needs --learner neuroevolution or --learner ranknet.");
  }
  std::erase(method.hidden.emplace(arguments.hidden), 0);
  return method;
}

void warn_of_chance(const Card& card) {
  if (card.beats_chance) return;
  tell(
      "Note: this model has not been shown to beat a coin toss on pairs that are both new to it. Don't rely on its "
      "order.");
}

std::string score_table(const Items& items, const std::vector<double>& scores) {
  std::string table = text(items.noun(), ",score\n");
  for (const size_t i : order_of(scores, std::greater()))
    table += text(text_cell(items.list[i].name), ',', fixed(scores[i], 6), '\n');
  return table;
}

}  // namespace

void prefer_train(const PreferArguments& arguments) {
  check_writable(arguments.out);
  const Dataset data = load_dataset(arguments.files);
  Model model = train_model(data, chosen_method(arguments, data.items), arguments.settings.seed, terminal_progress());
  if (data.items.are_levels) model.legend = load_legend(arguments.files);
  model.card.source = arguments.source.empty() ? arguments.files.source_name() : arguments.source;
  write_file(arguments.out, encode_model(model));
  tell(model.card.method + ". Held-out accuracy, where chance is 50%:");
  for (const auto& [split, accuracy, low, high] : model.card.held_out) {
    tell(text("  ", split, ": ", fixed(100 * accuracy, 1), "% (95% interval ", fixed(100 * low, 1), " to ",
              fixed(100 * high, 1), ")"));
  }
  warn_of_chance(model.card);
  tell("Wrote " + arguments.out.string());
}

void prefer_rank(const PreferArguments& arguments) {
  const PreferFiles& files = arguments.files;
  const bool for_page = extension_of(arguments.out) == ".playheat";
  if (!arguments.out.empty()) {
    if (!for_page && extension_of(arguments.out) != ".csv")
      fail(Fault::bad_input, "--out must end in .csv or .playheat.");
    if (for_page && files.levels.empty())
      fail(Fault::bad_input, "a .playheat file shows tile levels, so it needs --levels.");
    check_writable(arguments.out);
  }
  const fs::path model_file = arguments.model.empty() ? bundled_file("models/pcg-arena.model") : arguments.model;
  const Bytes model_bytes = read_bytes(model_file);
  const Model model = within(model_file.string(), [&] { return decode_model(model_bytes); });
  const Legend legend = files.levels.empty() ? Legend{} : load_legend(files, legend_of(model));
  if (for_page) {
    write_file(arguments.out, encode_ranking(rank_levels(load_tile_levels(files.levels, legend), model)));
  } else {
    const Items items = load_items(files, legend);
    put_table(arguments.out, score_table(items, score_items(model, items)));
  }
  warn_of_chance(model.card);
}

void prefer_validate(const PreferArguments& arguments) {
  if (!arguments.report.empty()) check_writable(arguments.report);
  const Dataset data = load_dataset(arguments.files);
  ExperimentSettings settings = arguments.settings;
  settings.effort = effort_named(arguments.effort);
  std::erase_if(settings.groups, [&](Group group) {
    return arguments.only.empty() ? !arguments.all && group != Group::ours
                                  : std::ranges::count(arguments.only, name_of(group)) == 0;
  });
  const Findings findings = run_experiments(data, settings, terminal_progress());
  const Reported reported{data, settings, findings, arguments.files.source_name()};
  print_result(arguments.json ? findings_json(reported) : findings_text(reported));
  if (arguments.report.empty()) return;
  write_file(arguments.report, findings_html(reported));
  tell("Wrote " + arguments.report.string());
}

void prefer_features(const PreferArguments& arguments) {
  const Items items = load_items(arguments.files, load_legend(arguments.files));
  const FeatureMap map = map_features(chosen_features(arguments, items), items, indices(items.list.size()));
  std::string table = "id";
  for (const std::string& name : map.names()) table += ',' + text_cell(name);
  for (const Item& item : items.list) {
    table += '\n' + text_cell(item.name);
    for (const double value : map.measure(item)) table += ',' + number_cell(value);
  }
  put_table(arguments.out, table + '\n');
}

}  // namespace playheat::cli

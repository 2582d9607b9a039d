#include <ranges>

#include "base/error.h"
#include "command.h"
#include "commands/evaluate_options.h"
#include "exports/write_evaluation.h"
#include "import/read_scene.h"
#include "io/record_json.h"
#include "io/terminal.h"
#include "io/unfinished.h"
#include "mesh/import_report.h"
#include "playtest/privacy.h"
#include "study/disk_files.h"
#include "study/read/read_playtest.h"
#include "table/cells.h"

namespace playheat::cli {
namespace {

/// Such as "team=red,blue". It replaces any condition on the same column.
void add_condition(PlayFilter& filter, const std::string& given) {
  const size_t sign = given.find('=');
  if (sign == std::string::npos || sign + 1 == given.size())
    fail(Fault::bad_input, "a filter is a column and its values, as in team=red,blue, and not \"", given, "\".");
  Condition condition{column_key(given.substr(0, sign))};
  for (const auto value : std::views::split(std::string_view(given).substr(sign + 1), ','))
    condition.values.emplace_back(value.begin(), value.end());
  std::erase_if(filter.where, [&](const Condition& each) { return each.column == condition.column; });
  filter.where.push_back(std::move(condition));
}

void tell_playtest(const PlaytestReport& report) {
  tell_notices(report.logs.notices);
  for (const PlayGroup& group : report.groups) {
    tell(text("Measured ", group.title, ": ", fixed(group.seconds / 60, 1), " minutes, from ",
              counted(group.playthroughs, "playthrough"), " by ", counted(group.players, "player"), '.'));
  }
  for (const Agreement& each : report.agreements) {
    tell(text("Rank correlation with measured ", each.name, ": ", fixed(each.prediction, 2), " for the prediction, ",
              fixed(each.baseline, 2), " for ", each.baseline_name,
              each.halves ? text(", ", fixed(*each.halves, 2), " between two halves of the play") : "", '.'));
  }
}

/// With its places in the level file's coordinates.
std::string playtest_json(const Evaluation& evaluation) {
  const auto in_file = [&](auto& self, nlohmann::ordered_json& json) -> void {
    if (json.contains("z")) {
      json = json_of(evaluation.frame.to_file({json["x"], json["y"], json["z"]}));
    } else if (json.is_structured()) {
      for (auto& part : json) self(self, part);
    }
  };
  nlohmann::ordered_json json = json_of(as_sent(*evaluation.playtest));
  json.erase("logs");
  json.erase("columns");
  in_file(in_file, json);
  return json_text(json);
}

struct EvaluateCommand {
  std::string level, layer, nodes_file, telemetry_axes, report_file;
  std::vector<std::string> outs, telemetry_files, where, versus;
  PlaytestQuery query;
  bool fit_scale = false;
  EvaluationOptions evaluation;

  void run() {
    for (const std::string& out : outs) check_export_name(out);
    if (!report_file.empty()) check_writable(report_file);
    for (const std::string& given : where) add_condition(query.filter, given);
    if (!versus.empty()) query.versus = query.filter;
    for (const std::string& given : versus) add_condition(*query.versus, given);
    query.tracks = query.send_tracks;
    const Progress progress = terminal_progress();
    progress("Reading the level", 0);
    const Level read = evaluation.read(level);
    for (const std::string& line : import_summary(read)) tell(line);
    // At once, since the list may be what explains a level that has no floor.
    if (!nodes_file.empty()) write_file(nodes_file, import_csv(read));
    std::optional<Telemetry> telemetry;
    if (!telemetry_files.empty()) {
      telemetry = read_playtest(DiskFiles(), places_matching(telemetry_files), evaluation.game_file(),
                                {read.name, telemetry_axes});
    }
    Evaluation result =
        within(level, [&] { return evaluation.evaluate(read, progress.part(0.1, 1), std::move(telemetry), query); });
    const PlaytestReport& playtest = result.playtest.value_or(PlaytestReport());
    for (const PlayGroup& group : playtest.groups) {
      if (group.rows == 0) fail(Fault::bad_input, "none of the play is of ", group.title, '.');
    }
    if (!layer.empty() || fit_scale) result.view = View{.layer = layer, .fit_scale = fit_scale};
    const AllOrNone outputs;
    for (const std::string& out : outs) write_evaluation(out, {result});
    if (!report_file.empty()) write_file(report_file, playtest_json(result));
    outputs.finish();
    tell_playtest(playtest);
    tell_notices(result.notices);
    for (const Finding& finding : result.review->findings) {
      if (!finding.dismissed) tell(text("Review, ", name_of(finding.severity), ": ", finding.message));
    }
    tell(text("Wrote ", joined(outs), ": ", counted(result.floor.size(), "floor point"),
              ". What the model's rating means: ", result.card.rating_meaning));
  }
};

const Command kEvaluate(30, [](CLI::App& program) {
  const auto own = std::make_shared<EvaluateCommand>();
  CLI::App& command = *program.add_subcommand("evaluate", "Paint a level with a model's heat map");
  command.add_option("level", own->level, joined(level_extensions()) + ". NAME.markers.csv beside it is read too")
      ->required()
      ->type_name("FILE");
  command.add_option("--out", own->outs, "An .html, .csv, .glb, .png or .playheat file to write. May be repeated")
      ->required()
      ->allow_extra_args(false)
      ->type_name("FILE");
  command.add_option("--layer", own->layer, "The layer to show: a column of the CSV (default: enjoyment)")
      ->type_name("NAME");
  command.add_flag("--fit-scale", own->fit_scale, "Fit the colours of a layer with a unit to this level's values");
  command
      .add_option("--nodes", own->nodes_file,
                  "Also write a CSV of what each of the level's nodes was taken as, and why")
      ->type_name("FILE.csv");
  own->evaluation.add_to(command);
  command
      .add_option("--telemetry", own->telemetry_files, "Playtest logs of this level, for measured layers and traffic")
      ->type_name("FILES");
  command
      .add_option("--telemetry-axes", own->telemetry_axes,
                  "Where the level's x, y and z are in the telemetry, as in --telemetry-axes=-x,z,y")
      ->needs("--telemetry")
      ->type_name("AXES");
  const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
    command.add_option(name, value, help)->needs("--telemetry")->allow_extra_args(false)->type_name(type);
  };
  add("--filter", own->where, "COLUMN=VALUES", "Measure only this play, as in team=red or round=1,2. May be repeated");
  add("--from", own->query.filter.from, "SECONDS", "Leave out play before this time from the start of each round");
  add("--to", own->query.filter.to, "SECONDS", "Leave out play from this time on");
  add("--versus", own->versus, "COLUMN=VALUES", "Also measure a second group, which differs from the filter in this");
  add("--events", own->query.events, "NAME", "Show an action, or waiting, turning_back or leaving, as points");
  add("--playtest-report", own->report_file, "FILE.json", "Also write the amounts, agreement and surprises");
  command.add_flag("--with-tracks", own->query.send_tracks, "Put the tracks in .html, .playheat and .json files")
      ->needs("--telemetry");
  command.add_flag("--with-names", own->query.send_names, "Keep the names of players and matches in those files")
      ->needs("--telemetry");
  command.callback([own] { own->run(); });
});

}  // namespace
}  // namespace playheat::cli

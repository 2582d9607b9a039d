#include "commands/study_options.h"

#include "base/lists.h"
#include "base/text.h"
#include "formats/heat_csv.h"
#include "io/terminal.h"
#include "report/picture_file.h"
#include "study/disk_files.h"

namespace playheat::cli {
namespace {

template <NamedEnum E>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, auto& choice, const std::string& help) {
  return command
      .add_option_function<std::string>(
          flag,
          [&choice](const std::string& name) {
            const E named = *enum_named<E>(name);
            choice = named;
          },
          help)
      ->transform(CLI::IsMember(all_names<E>(), CLI::ignore_case).description(""))
      ->type_name("NAME");
}

void add_khan_options(CLI::App& command, KhanChoices& khan) {
  const std::string group = "Options of the pre and wsl methods";
  add_choice<Encoding>(command, "--encoding", khan.encoding,
                       "How a place's geometry is described: " + joined(all_names<Encoding>()))
      ->group(group);
  command.add_option("--period", khan.period, "Time between samples (default: scaled to the maps)")
      ->type_name("SECONDS")
      ->group(group);
  command.add_option("--windows", khan.windows, "Samples in a motion, a behaviour and a moment, such as 2,4,8")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("A,B,C")
      ->group(group);
  command
      .add_option("--clusters", khan.clusters, "Kinds of motion, of behaviour and, optionally, of moment, such as 12,8")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("A,B[,C]")
      ->group(group);
  command
      .add_flag("--thesis-settings", khan.thesis, "Start from the thesis's settings, whose moments last 150 seconds")
      ->group(group);
}

}  // namespace

void LearningOptions::add_to(CLI::App& command) {
  study.decode_png = decode_picture;
  command.add_option("study", folder, "A folder with playthroughs.csv, telemetry/ and levels/")
      ->required()
      ->type_name("DIR");
  add_choice<Method>(command, "--method", training.method, "additive (default), or one of Khan's: pre, wsl");
  command.add_option("--rating", study.rating_column, "The column of playthroughs.csv to learn (default: rating)")
      ->type_name("COLUMN");
  command.add_option("--exclude", study.excluded_maps, "A map to leave out altogether. May be repeated")
      ->allow_extra_args(false)
      ->type_name("MAP");
  command
      .add_option_function<std::vector<std::string>>(
          "--without",
          [this](const std::vector<std::string>& names) {
            for (const std::string& name : distinct(names)) study.without.push_back(*enum_named<OpinionKind>(name));
          },
          "A kind of opinion not to learn from: " + joined(all_names<OpinionKind>()) + ". May be repeated")
      ->transform(CLI::IsMember(all_names<OpinionKind>(), CLI::ignore_case).description(""))
      ->allow_extra_args(false)
      ->type_name("KIND");
  add_choice<Mode>(command, "--mode", study.mode, "What every map was played as: " + joined(all_names<Mode>()));
  command.add_option("--seed", training.seed, "The same study and seed give the same result (default: 1)")
      ->type_name("N");
  command
      .add_option("--telemetry-axes", study.telemetry_axes,
                  "Where the levels' x, y and z are in the telemetry, as in --telemetry-axes=-x,z,y")
      ->type_name("AXES");
  add_khan_options(command, training.khan);
}

TrainingSet LearningOptions::read(const Progress& progress, Trails trails) const {
  TrainingSet set = read_training_set(DiskFiles(), folder, study, training, trails, progress);
  tell_notices(set.study.notices);
  return set;
}

fs::path heat_file(const fs::path& folder, const Site& site) { return folder / (site.level.name + ".csv"); }

void write_heat(const fs::path& folder, const TrainingSet& set, std::span<const std::vector<float>> heat) {
  make_folder(folder);
  for (size_t map = 0; map < heat.size(); ++map) {
    if (heat[map].empty()) continue;
    const Site& site = set.sites[map];
    const Evaluation evaluation{
        .frame = site.level.frame, .floor = site.floor, .layers = {{.id = "enjoyment", .values = heat[map]}}};
    write_file(heat_file(folder, site), heat_csv(evaluation));
  }
}

}  // namespace playheat::cli

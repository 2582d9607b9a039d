#include "expose.h"
#include "import/read_scene.h"
#include "level/markers_csv.h"
#include "level/understand.h"
#include "reading.h"
#include "study/files/memory_files.h"
#include "validation/train.h"

namespace playheat::js {
namespace {

/// A moment that someone marked.
struct StudyMark {
  std::string map;
  Vec3d at;  ///< In the level file's coordinates.
  float feeling = 0;
  std::string note;
  PLAYHEAT_FIELDS(map, at, feeling, note)
};

struct Trained {
  Bytes model;  ///< A .model file.
  ModelCard card;
  bool routes_only = false;  ///< The study has no opinions, so the card and the heat are still those of `earlier`.
  std::vector<std::string> notices;
  std::vector<StudyMark> marks;
  PLAYHEAT_FIELDS(model, card, routes_only, notices, marks)
};

struct Training {
  std::string name;              ///< Of the study.
  std::vector<NamedFile> files;  ///< Each named by its path in the study, and not zipped.
  Bytes earlier;                 ///< A .model file, such as the bundled one, for the routes that the study can't give.
  bool continues = false;        ///< Whether the heat also starts from it, as with `train --from`.
  PLAYHEAT_FIELDS(name, files, earlier, continues)
};

std::vector<StudyMark> marks_in(const TrainingSet& set) {
  std::vector<StudyMark> marks;
  for (size_t i = 0; i < set.plays.size(); ++i) {
    const Site& site = set.sites[set.study.playthroughs[i].map];
    for (const auto& [value, visits, note] : set.plays[i].marks)
      marks.push_back(
          {site.level.name, site.level.frame.to_file(site.floor.points[visits.front().point]), value, note});
  }
  return marks;
}

Trained train(const Training& training, const Progress& progress, const val& decoders) {
  const FilePath folder = training.name.empty() ? "study" : training.name;
  MemoryFiles files;
  for (const NamedFile& file : training.files) files.contents[folder / file.name] = file.words();
  const Host host = host_of(training.files, decoders);
  files.level_reader = [&](const FilePath& file, const Game& game) {
    return within(file.string(), [&] {
      const Scene scene = read_scene(file.filename().string(), files.contents.at(file), host, "");
      const std::string name = scene.name + ".markers.csv";
      const Host::Contents csv = host.beside(name);
      const auto markers = csv ? within(name, [&] { return parse_markers(*csv); }) : std::vector<Marker>();
      return understand_scene(scene.name, scene, markers, game);
    });
  };
  const TrainOptions options{.earlier = decode_model(training.earlier),
                             .use = training.continues ? Earlier::continued : Earlier::other_game};
  const TrainingSet set = read_training_set(files, folder, {}, options, Trails::discard, progress.part(0, 0.4));
  const Model model = train_model(set, options, progress.part(0.4, 1));
  return {encode_model(model), model.card, trains_routes_only(set.study, options), set.study.notices, marks_in(set)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) { expose<&train>("train", "training, progress, decoders"); }

}  // namespace playheat::js

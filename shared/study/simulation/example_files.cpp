#include "study/simulation/example_files.h"

#include "base/text.h"
#include "level/markers_csv.h"

namespace playheat {
namespace {

constexpr const char* kExampleReadme = R"(# A simulated study

Nothing here is real. `playheat example` generated the levels, made up the players, and planted their ratings.

The planted taste is a liking for open space: the mean distance that one can see at eye height, up to 20 m. A rating is
that taste averaged along the playthrough, plus a little for winning and some noise. A model trained here should paint
the plazas as enjoyable and the roofed warrens as not. It says nothing about what people enjoy.

| File | Holds |
|---|---|
| `study.json` | Units, the player's size, which columns are actions and states, and what the rating means |
| `playthroughs.csv` | A row for each playthrough: its map, its rating if it has one, and facts about the player |
| `telemetry/` | Where each player's feet were, and what they did |
| `levels/` | A mesh for each map, with its spawns, objectives and items beside it |

To make a study of your own, copy this layout and replace the contents.
)";

std::string obj_of(const Scene& scene) {
  std::string obj = "# A generated level for a simulated study. Metres, y up.\n";
  for (const Vec3d v : scene.vertices) obj += text("v ", v.x, ' ', v.y, ' ', v.z, '\n');
  for (size_t i = 0; i < scene.indices.size(); i += 3) {
    obj += text("f ", scene.indices[i] + 1, ' ', scene.indices[i + 1] + 1, ' ', scene.indices[i + 2] + 1, '\n');
  }
  return obj;
}

std::string description_json(const Study& study) {
  const auto list = [](const std::vector<std::string>& names) { return text("[\"", joined(names, "\", \""), "\"]"); };
  const Player& player = study.player;
  return text("{\n  \"rating_meaning\": \"", study.rating_meaning, "\",\n  \"rating_label\": \"", study.rating_label,
              "\",\n  \"up\": \"y\",\n  \"metres_per_unit\": 1,\n  \"player\": { \"height\": ", player.height,
              ", \"radius\": ", player.radius, ", \"jump_height\": ", player.jump_height, ", \"speed\": ", player.speed,
              " },\n  \"actions\": ", list(study.telemetry.actions), ",\n  \"states\": ", list(study.telemetry.states),
              "\n}\n");
}

std::string playthroughs_csv(const Study& study) {
  std::string csv = "playthrough,map,match,player";
  for (const Fact& fact : study.facts) csv += ',' + fact.name;
  csv += ",won,rating\n";
  for (size_t i = 0; i < study.playthroughs.size(); ++i) {
    const Playthrough& one = study.playthroughs[i];
    csv += text(one.id, ',', study.levels[one.map].name, ',', one.match + 1, ",simulated-player-", *one.player + 1);
    for (const Fact& fact : study.facts) csv += ',' + fact.labels[i];
    csv += text(',', *one.won ? 1 : 0, ',', one.rating ? shortest(*one.rating) : "", '\n');
  }
  return csv;
}

/// One a map. The tracks come in the order of the playthroughs.
std::vector<std::string> telemetry_csvs(const Study& study) {
  const Telemetry& telemetry = study.telemetry;
  std::vector<std::string> csvs(study.levels.size(), text("playthrough,time,x,y,z,", joined(telemetry.actions, ","),
                                                          ',', joined(telemetry.states, ","), '\n'));
  size_t playthrough = 0;
  telemetry.for_each_track([&](const std::string& id, const Track& track) {
    std::string& csv = csvs[study.playthroughs[playthrough++].map];
    for (size_t row = 0; row < track.size(); ++row) {
      const Vec3d p = track.positions[row];
      csv += text(id, ',', track.times[row], ',', fixed(p.x, 2), ',', fixed(p.y, 2), ',', fixed(p.z, 2));
      for (const std::vector<float>* values : {&track.actions, &track.states}) {
        const size_t width = values->size() / track.size();
        for (const float value : std::span(*values).subspan(row * width, width)) csv += text(',', value);
      }
      csv += '\n';
    }
  });
  return csvs;
}

}  // namespace

std::vector<std::pair<std::string, std::string>> example_files(const SimulatedStudy& simulated) {
  const Study& study = simulated.study;
  std::vector<std::string> telemetry = telemetry_csvs(study);
  std::vector<std::pair<std::string, std::string>> files{{"README.md", kExampleReadme},
                                                         {"study.json", description_json(study)}};
  for (size_t map = 0; map < study.levels.size(); ++map) {
    const Level& level = study.levels[map];
    files.emplace_back(text("levels/", level.name, ".obj"), obj_of(simulated.scenes[map]));
    files.emplace_back(text("levels/", level.name, ".markers.csv"), format_markers(level.markers));
    files.emplace_back(text("telemetry/", level.name, ".csv"), std::move(telemetry[map]));
  }
  files.emplace_back("playthroughs.csv", playthroughs_csv(study));
  return files;
}

}  // namespace playheat

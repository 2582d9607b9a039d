#include "gather/study_files.h"

#include <set>

#include "level/saved_level.h"
#include "table/cells.h"

namespace playheat {
namespace {

std::string description_for(const Player& player) {
  std::vector<std::string> sizes;
  for_each_field(player, [&](std::string_view name, float size) { sizes.push_back(text('"', name, "\": ", size)); });
  return text(R"({
  "opinions_from": "walking",
  "played_by": "testers who walked the levels",
  "rating_label": "Testers' liking",
  "rating_meaning": "What testers liked and disliked as they walked a level alone, and how they rated it.",
  "telemetry_axes": "x,y,z",
  "player": { )",
              joined(sizes), " }\n}\n");
}

/// A name that suits a file on any system and a cell of a table. `taken` has those given before.
std::string map_name(std::string name, std::set<std::string>& taken) {
  std::ranges::replace_if(name, [](unsigned char letter) { return letter < 128 && std::isalnum(letter) == 0; }, '_');
  if (is_missing(name) || name[0] == '_') name = "level" + name;
  std::string free = name;
  for (int number = 2; !taken.insert(folded(free)).second; ++number) free = text(name, '-', number);
  return free;
}

/// To a millimetre or finer.
std::string place_cells(const Frame& frame, Vec3 place) {
  const int decimals = std::max(0, 3 + static_cast<int>(std::ceil(std::log10(frame.metres_per_unit))));
  const Vec3d p = frame.to_file(place);
  return text(fixed(p.x, decimals), ',', fixed(p.y, decimals), ',', fixed(p.z, decimals));
}

std::string painting_of(const Answer& answer, const Frame& frame) {
  std::string csv = "x,y,z,class\n";
  for (const Vec3 place : answer.good) csv += text(place_cells(frame, place), ",1\n");
  for (const Vec3 place : answer.bad) csv += text(place_cells(frame, place), ",-1\n");
  return csv;
}

}  // namespace

std::map<std::string, std::string> study_files(std::span<const AnsweredLevel> levels) {
  std::map<std::string, std::string> files;
  std::string& playthroughs = files["playthroughs.csv"] = "playthrough,map,player,rating\n";
  std::string& feelings = files["feelings.csv"] = "playthrough,time,feeling,note\n";
  std::string& telemetry = files["telemetry/walks.csv"] = "playthrough,time,x,y,z\n";
  std::set<std::string> maps;
  size_t walks = 0, most = 0;
  for (const auto& [saved, answers] : levels) {
    if (answers.empty()) continue;
    const Level level = decode_level(saved);
    const std::string map = map_name(level.name, maps);
    files[text("levels/", map, ".level")].assign(saved.begin(), saved.end());
    if (answers.size() > most) files["study.json"] = description_for(level.player.value_or(Player{}));
    most = std::max(most, answers.size());
    for (const Answer& answer : answers) {
      if (!answer.good.empty() || !answer.bad.empty())
        files[text("paintings/", map, '/', answer.tester, ".csv")] = painting_of(answer, level.frame);
      if (answer.track.empty()) continue;
      const std::string walk = text("walk-", ++walks);
      playthroughs += text(walk, ',', map, ',', answer.tester, ',', answer.rating ? text(*answer.rating) : "", '\n');
      for (size_t i = 0; i < answer.track.size(); ++i) {
        const double time = kTrackSeconds * static_cast<double>(i);
        telemetry += text(walk, ',', fixed(time, 2), ',', place_cells(level.frame, answer.track[i]), '\n');
      }
      for (const Mark& mark : answer.marks) {
        if (mark.feeling != 0)
          feelings += text(walk, ',', fixed(mark.time, 2), ',', mark.feeling, ',', text_cell(mark.note), '\n');
      }
    }
  }
  if (most == 0) fail(Fault::bad_input, "there are no answers to make a study of.");
  return files;
}

}  // namespace playheat

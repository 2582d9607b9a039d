#include "study/map_files.h"

#include <set>

#include "mesh/level_file.h"
#include "study/table_files.h"
#include "telemetry/read/stored_tracks.h"

namespace playheat::cli {
namespace {

bool names_file(std::string_view map, const fs::path& level_file) {
  return names_level(map, level_file.stem().string());
}

/// Or an empty path.
fs::path file_of_map(const std::string& map, std::span<const fs::path> files) {
  std::vector<fs::path> found;
  std::ranges::copy_if(files, std::back_inserter(found), [&](const fs::path& file) { return names_file(map, file); });
  if (std::ranges::count(found, fs::path(map), &fs::path::stem) > 0)
    std::erase_if(found, [&](const fs::path& file) { return file.stem() != map; });
  if (found.size() > 1) {
    fail(Fault::bad_input, "the map ", quoted_cell(map), " could be ", found[0].string(), " or ",
         found[1].filename().string(), ". Keep one.");
  }
  return found.empty() ? fs::path() : found[0];
}

std::string listed_maps(const std::set<std::string>& maps) {
  std::vector<std::string> names;
  for (auto map = maps.begin(); map != maps.end() && names.size() < 20; ++map) names.push_back(quoted_cell(*map));
  return text(joined(names), names.size() < maps.size() ? " and more" : "");
}

}  // namespace

MapFiles match_maps(const fs::path& folder, std::span<const std::string> excluded, Roster& roster) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files, [](const fs::path& file) { return !is_level_file(file.string()); });
  std::map<std::string, fs::path> file_of;
  std::set<std::string> maps, missing, dropped;
  for (const Roster::Entry& entry : roster.entries) maps.insert(entry.map);
  for (const std::string& map : maps) file_of[map] = file_of_map(map, files);
  for (const std::string& name : excluded) {
    bool known = std::ranges::any_of(files, [&](const fs::path& file) { return names_file(name, file); });
    for (const auto& [map, file] : file_of) {
      if (file.empty() ? name != map : file != file_of_map(name, files)) continue;
      dropped.insert(map);
      known = true;
    }
    if (!known)
      fail(Fault::bad_input, "cannot exclude ", quoted_cell(name), ": the study's maps are ", listed_maps(maps), '.');
  }

  MapFiles matched;
  size_t homeless = 0;
  for (Roster::Entry& entry : roster.entries) {
    const fs::path& file = file_of[entry.map];
    if (dropped.contains(entry.map) || file.empty()) {
      matched.set_aside.insert(entry.id);
      if (dropped.contains(entry.map)) continue;
      missing.insert(entry.map);
      ++homeless;
    } else {
      entry.map = file.stem().string();
      matched.of_map[entry.map] = file;
    }
  }
  std::erase_if(roster.entries, [&](const Roster::Entry& entry) { return matched.set_aside.contains(entry.id); });
  std::ranges::sort(roster.entries, {}, [](const Roster::Entry& entry) { return std::tie(entry.map, entry.id); });
  const std::string lack =
      text(folder.string(), " has no GLB, glTF, OBJ, FBX, STL or PLY file for ", listed_maps(missing), '.');
  if (roster.entries.empty()) fail(Fault::bad_input, missing.empty() ? "every map of the study is excluded." : lack);
  if (homeless > 0) roster.notices.push_back(text("Left out ", counted(homeless, "playthrough"), ": ", lack));
  return matched;
}

}  // namespace playheat::cli

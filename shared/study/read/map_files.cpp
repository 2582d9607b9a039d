#include <set>

#include "import/read_scene.h"
#include "study/files/table_files.h"
#include "study/read/roster.h"
#include "table/cells.h"

namespace playheat {
namespace {

/// Or an empty path.
FilePath file_of_map(const std::string& map, std::vector<FilePath> files) {
  std::erase_if(files, [&](const FilePath& file) { return !names_level(map, file.stem().string()); });
  if (std::ranges::count(files, FilePath(map), &FilePath::stem) > 0)
    std::erase_if(files, [&](const FilePath& file) { return file.stem() != map; });
  // A map's source and its package often lie beside what was made from them.
  for (const std::string_view extension : {".zip", ".map", ".pak", ".pk3", ".bsp"}) {
    const auto has_it = [&](const FilePath& file) { return lower_case(file.extension().string()) == extension; };
    if (!std::ranges::all_of(files, has_it)) std::erase_if(files, has_it);
  }
  if (files.size() > 1) {
    fail(Fault::bad_input, "the map ", quoted_cell(map), " could be ", files[0].string(), " or ",
         files[1].filename().string(), ". Keep one.");
  }
  return files.empty() ? FilePath() : files[0];
}

}  // namespace

bool names_level(std::string_view map, std::string_view level) {
  const std::string name = folded(map.substr(map.find_last_of("/\\") + 1)), wanted = folded(level);
  return name == wanted || name.substr(0, name.rfind('.')) == wanted;
}

void match_maps(const FileSource& files, const FilePath& folder, std::span<const std::string> excluded,
                std::span<const std::string> painted, Roster& roster) {
  std::vector<FilePath> levels = entries_of(files, folder);
  std::erase_if(levels, [](const FilePath& file) { return !is_level_file(file.string()); });
  std::set<std::string> maps(painted.begin(), painted.end()), missing, dropped;
  for (const Roster::Entry& entry : roster.entries) maps.insert(entry.map);
  std::map<std::string, FilePath> file_of;
  for (const std::string& map : maps) file_of[map] = file_of_map(map, levels);
  for (const std::string& name : excluded) {
    const FilePath its_file = file_of_map(name, levels);
    if (its_file.empty() && !maps.contains(name))
      fail(Fault::bad_input, "cannot exclude ", quoted_cell(name), ": the study's maps are ", quoted_list(maps), '.');
    for (const auto& [map, file] : file_of) {
      if (file.empty() ? name == map : file == its_file) dropped.insert(map);
    }
  }

  size_t homeless = 0;
  for (Roster::Entry& entry : roster.entries) {
    const FilePath& file = file_of[entry.map];
    if (dropped.contains(entry.map) || file.empty()) {
      roster.set_aside.insert(entry.id);
      if (dropped.contains(entry.map)) continue;
      missing.insert(entry.map);
      ++homeless;
    } else {
      entry.map = file.stem().string();
      roster.level_files[entry.map] = file;
    }
  }
  for (const std::string& map : painted) {
    if (dropped.contains(map)) continue;
    if (file_of[map].empty()) missing.insert(map);
    if (!file_of[map].empty()) roster.level_files[file_of[map].stem().string()] = file_of[map];
  }
  std::erase_if(roster.entries, [&](const Roster::Entry& entry) { return roster.set_aside.contains(entry.id); });
  std::ranges::sort(roster.entries, {}, [](const Roster::Entry& entry) { return std::tie(entry.map, entry.id); });
  const std::string lack = text(folder.string(), " has no level file for ", quoted_list(missing), '.');
  if (roster.level_files.empty())
    fail(Fault::bad_input, missing.empty() ? "every map of the study is excluded." : lack);
  if (missing.empty()) return;
  roster.notices.push_back(
      text("Left out ", homeless > 0 ? counted(homeless, "playthrough") : "paintings", ": ", lack));
}

}  // namespace playheat

#pragma once

#include <unordered_set>

#include "study/read/description.h"
#include "table/table.h"

namespace playheat {

struct TableFile {
  FilePath file;
  Table table;
};

/// playthroughs.csv.
struct Roster {
  struct Entry {
    std::string map, id;
    size_t row;  ///< In the table.
  };

  Table table;
  std::vector<Entry> entries;
  std::vector<std::string> notices;
  std::map<std::string, FilePath> level_files;  ///< By map.
  std::unordered_set<std::string> set_aside;    ///< The playthroughs of maps that are excluded or have no file.
  std::vector<TableFile> feelings;              ///< If it was made from logs, their rows that have one.
};

/// Drops rows that repeat another or have no map.
Roster read_roster(const FileSource& files, const FilePath& file, const ColumnNames& names);

/// For a study with no playthroughs.csv, whose logs have its columns. It may have no entries. Errors name the file.
Roster roster_of_logs(const FileSource& files, std::span<const FilePath> logs, const ColumnNames& names);

/// In any letter case, and also by a path such as "/Game/Maps/Arena.umap".
bool names_level(std::string_view map, std::string_view level);

/// Renames each entry's map after its file in `folder`, takes out the entries that are set aside, and leaves the rest
/// in order of map and then of playthrough. The `painted` maps get their level files too, even if nobody played them.
void match_maps(const FileSource& files, const FilePath& folder, std::span<const std::string> excluded,
                std::span<const std::string> painted, Roster& roster);

}  // namespace playheat

#include <unordered_map>

#include "study/files/text_file.h"
#include "study/read/ratings.h"
#include "table/cells.h"

namespace playheat {

void read_pairs(const FileSource& files, const FilePath& file, const ColumnNames& names, const Roster& roster,
                Study& study) {
  const Table table = read_table(files, file, names.spellings({"preferred", "other"}));
  const size_t preferred = names.require(table.columns(), "preferred"), other = names.require(table.columns(), "other");
  std::unordered_map<std::string_view, uint32_t> index_of;
  for (uint32_t i = 0; i < study.playthroughs.size(); ++i) index_of.emplace(study.playthroughs[i].id, i);
  size_t unknown = 0, alike = 0;
  std::string first_unknown;
  for (size_t row = 0; row < table.size(); ++row) {
    const std::string winner(plain_id(table.cell(row, preferred))), loser(plain_id(table.cell(row, other)));
    if (roster.set_aside.contains(winner) || roster.set_aside.contains(loser)) continue;
    if (!index_of.contains(winner) || !index_of.contains(loser)) {
      const size_t column = index_of.contains(winner) ? other : preferred;
      if (unknown++ == 0)
        first_unknown = text("line ", table.line(row), ": ", cell_is(table.columns()[column], table.cell(row, column)));
    } else if (winner == loser) {
      ++alike;
    } else {
      study.pairs.push_back({index_of[winner], index_of[loser]});
    }
  }
  if (study.pairs.empty() && unknown > 0)
    fail(Fault::bad_input, first_unknown, ", which is not a playthrough with telemetry.");
  std::ranges::sort(study.pairs, {}, [](PreferredPair pair) { return std::pair(pair.preferred, pair.other); });
  if (unknown > 0) {
    study.notices.push_back(text("Left out ", counted(unknown, "pair"),
                                 " naming a playthrough that is unknown or was left out (first, ", first_unknown,
                                 ")."));
  }
  if (alike > 0) study.notices.push_back(text("Left out ", counted(alike, "pair"), " of a playthrough with itself."));
}

}  // namespace playheat

#include "study/read/roster.h"

#include <unordered_map>

#include "study/files/text_file.h"
#include "table/cells.h"

namespace playheat {
namespace {

void check_same_rows(const Table& table, size_t first, size_t again, size_t id) {
  if (is_rounded_id(table.cell(again, id)))
    table.reject(again, id, text("as on line ", table.line(first), ". ", kRoundedIds));
  for (size_t column = 0; column < table.columns().size(); ++column) {
    if (table.cell(first, column) == table.cell(again, column)) continue;
    table.reject(again, id,
                 text("as on line ", table.line(first), ", but with another ", table.columns()[column],
                      ". Each playthrough needs a name of its own."));
  }
}

Roster roster_in(const FileSource& files, const FilePath& file, const ColumnNames& names) {
  Roster roster{read_table(files, file, names.spellings({"playthrough", "map", "rating"}))};
  const Table& table = roster.table;
  const std::vector<size_t> ids = playthrough_columns(names, table.columns());
  const size_t id = ids.empty() ? names.require(table.columns(), "playthrough") : ids[0];
  const size_t map = names.require(table.columns(), "map");
  std::unordered_map<std::string, size_t> row_of;
  std::vector<uint32_t> incomplete;
  size_t repeats = 0;
  for (size_t row = 0; row < table.size(); ++row) {
    const std::string_view map_name = plain_id(table.cell(row, map));
    std::string name(plain_id(table.cell(row, id)));
    for (size_t i = 1; i < ids.size() && !name.empty(); ++i) (name += '/') += plain_id(table.cell(row, ids[i]));
    if (name.empty() || map_name.empty()) {
      incomplete.push_back(table.line(row));
    } else if (const auto [earlier, fresh] = row_of.emplace(name, row); fresh) {
      roster.entries.push_back({std::string(map_name), name, row});
    } else {
      check_same_rows(table, earlier->second, row, id);
      ++repeats;
    }
  }
  if (roster.entries.empty()) fail(Fault::bad_input, "there is no row with both a playthrough and a map.");
  const std::string name = file.filename().string();
  const auto player = names.find(table.columns(), "player");
  const auto is_rounded = [&](const Roster::Entry& entry) { return is_rounded_id(table.cell(entry.row, *player)); };
  // One long id in ten ends in 0 by chance.
  if (player && 2 * std::ranges::count_if(roster.entries, is_rounded) > std::ssize(roster.entries))
    roster.notices.push_back(text(name, ", column ", quoted_cell(table.columns()[*player]), ": ", kRoundedIds));
  if (repeats > 0) roster.notices.push_back(text("Left out ", counted(repeats, "repeated row"), " of ", name, '.'));
  if (!incomplete.empty()) {
    roster.notices.push_back(text("Left out ", counted(incomplete.size(), "row"), " of ", name,
                                  " with no playthrough or map (first, line ", incomplete.front(), ")."));
  }
  return roster;
}

}  // namespace

Roster read_roster(const FileSource& files, const FilePath& file, const ColumnNames& names) {
  return within(file.string(), [&] { return roster_in(files, file, names); });
}

}  // namespace playheat

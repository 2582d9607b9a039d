#include "study/files/text_file.h"
#include "study/read/roster.h"
#include "table/cells.h"

namespace playheat {

Roster roster_of_logs(const FileSource& files, std::span<const FilePath> logs, const ColumnNames& names) {
  const std::vector<std::string> columns{"playthrough", "map", "player", "rating"};
  std::map<std::string, std::array<std::string, 4>> rows;
  std::vector<TableFile> feelings;
  const auto read = [&](const FilePath& file) {
    const Table table =
        read_table(files, file, names.spellings({"playthrough", "map", "player", "rating", "time", "feeling"}));
    std::array<std::optional<size_t>, 4> at;
    for (size_t i = 0; i < at.size(); ++i) at[i] = names.find(table.columns(), columns[i]);
    if (!at[0] || !at[1]) {
      fail(Fault::bad_input, "the study has no playthroughs.csv, so each log needs the columns playthrough and map. ",
           "`playheat example DIR` writes a study to copy from.");
    }
    const std::optional<size_t> feeling = names.find(table.columns(), "feeling");
    std::vector<size_t> felt;
    auto own = rows.end();
    for (size_t row = 0; row < table.size(); ++row) {
      const std::string_view id = plain_id(table.cell(row, *at[0]));
      if (own == rows.end() || own->first != id) own = rows.try_emplace(std::string(id)).first;
      // A player who changes their rating means the last one.
      for (size_t i = 0; i < at.size(); ++i) {
        const std::string_view cell = at[i] ? table.cell(row, *at[i]) : "";
        if (cell != own->second[i] && !cell.empty() && !is_missing(cell)) own->second[i] = cell;
      }
      if (feeling && !table.cell(row, *feeling).empty()) felt.push_back(row);
    }
    if (feeling) feelings.push_back({file, table.only(felt)});
  };
  for (const FilePath& file : logs) within(file.string(), [&] { read(file); });
  std::string csv = joined(columns, ",");
  for (const auto& [id, cells] : rows) {
    for (size_t i = 0; i < cells.size(); ++i) csv += text(i == 0 ? '\n' : ',', text_cell(cells[i]));
  }
  Roster roster{.table = Table(csv, columns), .feelings = std::move(feelings)};
  size_t row = 0;
  for (const auto& [id, cells] : rows) {
    if (std::ranges::all_of(cells, &std::string::empty)) continue;
    if (!id.empty() && !cells[1].empty()) roster.entries.push_back({std::string(plain_id(cells[1])), id, row});
    ++row;
  }
  return roster;
}

}  // namespace playheat

#include "report/level_table.h"

#include "base/text.h"
#include "io/terminal.h"
#include "plots/text_table.h"
#include "table/cells.h"

namespace playheat::cli {
namespace {

/// The terminal has room for these.
constexpr std::array kMainColumns{"enjoyment", "enjoyment_by_area", "unfamiliar_share", "floor_area",
                                  "trap_area", "area_balance",      "errors",           "warnings"};

/// Every figure that any level has, in order of first appearance.
std::vector<Figure> columns_of(std::span<const RankedLevel> levels) {
  std::vector<Figure> columns;
  for (const RankedLevel& level : levels) {
    for (const Figure& figure : level.figures) {
      if (std::ranges::find(columns, figure.id, &Figure::id) == columns.end()) columns.push_back(figure);
    }
  }
  return columns;
}

plots::Table table_of(std::span<const RankedLevel> levels, std::span<const Figure> columns,
                      std::string Figure::* heading) {
  plots::Table table{.columns = {"level"}, .sortable = true};
  for (const Figure& column : columns) table.columns.push_back(column.*heading);
  table.columns.emplace_back("findings");
  const bool problems = std::ranges::any_of(levels, [](const RankedLevel& level) { return !level.problem.empty(); });
  if (problems) table.columns.emplace_back("problem");
  for (const RankedLevel& level : levels) {
    auto& row = table.rows.emplace_back(std::vector<plots::Cell>{{level.name}});
    for (const Figure& column : columns) {
      const auto own = std::ranges::find(level.figures, column.id, &Figure::id);
      row.push_back(
          own == level.figures.end()
              ? plots::Cell{}
              : plots::Cell{fixed(own->value, column.unit == "m²" || column.unit == "findings" ? 0 : 3), own->value});
    }
    row.push_back({level.findings});
    if (problems) row.push_back({level.problem});
  }
  return table;
}

}  // namespace

std::string levels_text(std::span<const RankedLevel> levels) {
  std::vector<Figure> columns = columns_of(levels);
  std::erase_if(columns,
                [](const Figure& column) { return std::ranges::find(kMainColumns, column.id) == kMainColumns.end(); });
  return printable(plots::aligned(table_of(levels, columns, &Figure::id)));
}

std::string levels_csv(std::span<const RankedLevel> levels) {
  const plots::Table table = table_of(levels, columns_of(levels), &Figure::id);
  std::string csv = joined(table.columns, ",") + '\n';
  for (const std::vector<plots::Cell>& row : table.rows) {
    std::vector<std::string> cells;
    cells.reserve(row.size());
    for (const plots::Cell& cell : row) cells.push_back(cell.number ? shortest(*cell.number) : text_cell(cell.words));
    csv += joined(cells, ",") + '\n';
  }
  return csv;
}

std::string levels_html(std::span<const RankedLevel> levels, const ModelCard& card) {
  const std::vector<Figure> columns = columns_of(levels);
  std::vector<std::string> meanings;
  meanings.reserve(columns.size());
  for (const Figure& column : columns)
    meanings.push_back(
        text(column.title, column.unit.empty() ? "" : " (" + column.unit + ')', ": ", column.description));
  return plots::page(counted(levels.size(), "level"), "What the model's rating means: " + card.rating_meaning,
                     plots::callout(card.held_out.whole_levels) +
                         plots::table(table_of(levels, columns, &Figure::title)) + plots::bullets(meanings));
}

}  // namespace playheat::cli

// A table as people save it: commas, semicolons, tabs or bars; title rows; empty rows; names in any case; decimal
// commas. It is held in memory whole. Errors name the line: add the file's name with `within`.
#pragma once

#include <optional>

#include "base/error.h"
#include "table/rows.h"

namespace playheat {

class Table {
 public:
  /// `expected` are names that the header is likely to have. They tell it from title rows, and need not all be there.
  Table(std::string_view text, const std::vector<std::string>& expected);

  /// For formats whose header is optional: a first row with a number in it is data, and the columns are "1", "2"...
  static Table with_optional_header(std::string_view text);

  /// They keep their lines.
  Table only(std::span<const size_t> rows) const;

  size_t size() const { return lines_.size(); }
  /// As written.
  const std::vector<std::string>& columns() const { return columns_; }

  /// Ignores case and spacing. Throws if two columns have the name.
  std::optional<size_t> find(std::string_view name) const;
  /// The same, but throws if there is none, listing the columns that there are.
  size_t column(std::string_view name) const;

  /// Empty where the row is short.
  std::string_view cell(size_t row, size_t column) const;
  /// Throws unless the cell is a finite number.
  double number(size_t row, size_t column) const;
  /// The same, but empty for a cell that `is_missing`.
  std::optional<double> optional_number(size_t row, size_t column) const;

  /// Of the text, from 1.
  uint32_t line(size_t row) const { return lines_[row]; }
  /// Throws `line 7: x is "abc", WHY`. End `why` with a full stop.
  [[noreturn]] void reject(size_t row, size_t column, std::string_view why) const;

 private:
  Table(std::string_view text, TableLayout layout);
  Table(std::vector<std::string> columns, char doubtful_mark)
      : columns_(std::move(columns)), doubtful_mark_(doubtful_mark) {}
  void add_cell(std::string_view cell);
  void end_row(uint32_t line);

  std::vector<std::string> columns_;
  std::string cells_;                ///< End to end.
  std::vector<uint32_t> ends_{0};    ///< Of each cell in `cells_`.
  std::vector<uint32_t> firsts_{0};  ///< Of each row in `ends_`.
  std::vector<uint32_t> lines_;
  char doubtful_mark_ = ',';  ///< The one that may separate thousands here, or 0.
};

inline constexpr std::string_view kNoHeader =
    R"(it has no header row. Write one (in Spark, with .option("header", true)))";

/// Where `name` is among `columns`, as for Table::find and Table::column.
std::optional<size_t> find_column(std::span<const std::string> columns, std::string_view name);
size_t require_column(std::span<const std::string> columns, std::string_view name);

/// In quotes and cut short, for a message.
std::string quoted_cell(std::string_view cell);
/// The first thirty, each quoted.
std::string quoted_list(const auto& names) {
  std::vector<std::string> first;
  for (auto name = names.begin(); name != names.end() && first.size() < 30; ++name) first.push_back(quoted_cell(*name));
  return joined(first) + (first.size() < names.size() ? " and more" : "");
}
/// `x is "abc"`, or `x is empty`.
std::string cell_is(std::string_view column, std::string_view cell);

}  // namespace playheat

// Delimited text as RFC 4180 has it, with any line ends and with spaces around cells.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace playheat {

class RowReader {
 public:
  /// For a long file read in pieces, `first_line` is where this piece starts.
  RowReader(std::string_view text, char separator, uint32_t first_line = 1);

  /// Moves to the next row that isn't empty. False at the end.
  bool next();

  /// Without quotes or surrounding spaces. Empty cells at the row's end are included. They last until `next`.
  std::span<const std::string_view> cells() const { return cells_; }
  /// Where the row starts, from 1.
  uint32_t line() const { return line_; }
  /// Whether a quote in the row ran to the end of the text.
  bool unclosed() const { return unclosed_; }
  /// The cells up to the last that is filled. Throws if they don't fit under a header of `columns`, or are unclosed.
  std::span<const std::string_view> cells_under(size_t columns) const;

  /// The text after this row, and the line on which it starts.
  std::string_view rest() const { return left_; }
  uint32_t next_line() const { return next_line_; }

 private:
  std::string_view take_cell();
  std::string_view take_quoted_cell();
  std::string_view take_up_to_separator();
  bool take_line_end();

  std::string_view left_;
  char separator_;
  std::vector<std::string_view> cells_;
  std::deque<std::string> unquoted_;
  uint32_t line_ = 0, next_line_;
  bool unclosed_ = false;
};

struct TableLayout {
  char separator = ',';
  uint32_t header_line = 0;  ///< From 1.
  std::vector<std::string> columns;
  size_t width = 0;  ///< Of the header, with any empty cells at its end.
};

/// Looks at the start of `text`. The header is the row with most of the `expected` names; where no row has any, it is
/// the first row that is as wide as the table.
TableLayout find_layout(std::string_view text, std::span<const std::string> expected);

/// A header with at least this many `numbers` is really the first row. The columns are then "1", "2" and so on.
TableLayout numbered_if_headless(TableLayout layout, size_t numbers);

}  // namespace playheat

#include "table/decimal_marks.h"

#include <algorithm>

#include "table/cells.h"

namespace playheat {

void DecimalMarks::see(std::string_view cell) {
  const auto shows = [&](char mark) {
    return std::ranges::count(cell, mark) > 0 && !could_be_thousands(cell, mark) && parse_number(cell);
  };
  point_ = point_ || shows('.');
  comma_ = comma_ || shows(',');
}

char DecimalMarks::doubtful(char separator) const {
  if (comma_) return point_ ? '\0' : '.';
  return separator == ';' && !point_ ? '\0' : ',';
}

bool could_be_thousands(std::string_view cell, char mark) {
  constexpr std::string_view kDigits = "0123456789";
  if (cell.starts_with('-')) cell.remove_prefix(1);
  if (cell.size() < 5 || cell.size() > 7 || cell[0] == '0') return false;
  const size_t at = cell.size() - 4;
  return cell[at] == mark && cell.find_first_not_of(kDigits) == at && cell.find_last_not_of(kDigits) == at;
}

}  // namespace playheat

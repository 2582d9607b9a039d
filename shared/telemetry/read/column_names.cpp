#include "telemetry/read/column_names.h"

#include <algorithm>

#include "table/cells.h"
#include "table/table.h"

namespace playheat {

void ColumnNames::add(std::string_view ours, std::string theirs) {
  added_[column_key(ours)].push_back(std::move(theirs));
}

std::vector<std::string> ColumnNames::spellings(const std::vector<std::string>& ours) const {
  std::vector<std::string> names;
  for (const std::string& name : ours) {
    if (const auto added = added_.find(column_key(name)); added != added_.end())
      names.insert(names.end(), added->second.begin(), added->second.end());
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

std::optional<size_t> ColumnNames::find(std::span<const std::string> header, std::string_view ours) const {
  for (const std::string& name : spellings({std::string(ours)})) {
    if (const auto column = find_column(header, name)) return column;
  }
  return std::nullopt;
}

size_t ColumnNames::require(std::span<const std::string> header, std::string_view ours) const {
  if (const auto column = find(header, ours)) return *column;
  try {
    return require_column(header, spellings({std::string(ours)}).front());
  } catch (const Error& missing) {
    fail(missing.fault(), missing.what(), R"( If it has another name, say so in study.json: "columns": {)",
         quoted_cell(ours), R"(: "NAME"}.)");
  }
}

}  // namespace playheat

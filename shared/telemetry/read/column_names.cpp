#include "telemetry/read/column_names.h"

#include <algorithm>

#include "table/cells.h"
#include "table/table.h"

namespace playheat {

void ColumnNames::add(std::string_view ours, std::string theirs) {
  added_[column_key(ours)].push_back(std::move(theirs));
}

void ColumnNames::prefer(std::string_view ours, std::string theirs) {
  std::vector<std::string>& names = added_[column_key(ours)];
  names.insert(names.begin(), std::move(theirs));
}

std::string ColumnNames::ours_for(std::span<const std::string> header, size_t column) const {
  const std::string key = column_key(header[column]);
  for (const auto& [ours, theirs] : added_) {
    const auto usual = std::ranges::find(theirs, ours);
    if (std::ranges::count(theirs.begin(), usual, key, column_key) > 0 && find(header, ours) == column) return ours;
  }
  return header[column];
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

bool ColumnNames::spells(std::string_view name, const std::vector<std::string>& ours) const {
  return std::ranges::count(spellings(ours), column_key(name), column_key) > 0;
}

std::optional<size_t> ColumnNames::find(std::span<const std::string> header, std::string_view ours) const {
  std::vector<std::string> keys(header.size());
  std::ranges::transform(header, keys.begin(), column_key);
  for (const std::string& name : spellings({std::string(ours)})) {
    if (std::ranges::count(keys, column_key(name)) > 0) return find_column(header, name);
  }
  return std::nullopt;
}

size_t ColumnNames::require(std::span<const std::string> header, std::string_view ours) const {
  if (const auto column = find(header, ours)) return *column;
  if (!header.empty() && header[0] == "1") {
    fail(Fault::bad_input, kNoHeader, ", or give ", quoted_cell(ours),
         R"( and the other columns by number in study.json, as in "columns": {)", quoted_cell(ours), R"(: "2"}.)");
  }
  try {
    return require_column(header, spellings({std::string(ours)}).front());
  } catch (const Error& missing) {
    fail(missing.fault(), missing.what(), R"( If it has another name, say so in study.json: "columns": {)",
         quoted_cell(ours), R"(: "NAME"}.)");
  }
}

}  // namespace playheat

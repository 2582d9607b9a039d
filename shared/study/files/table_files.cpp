#include "study/files/table_files.h"

#include <set>

#include "base/error.h"
#include "study/files/json_lines.h"
#include "table/escapes.h"

namespace playheat {
namespace {

/// In lower case, and without ".gz".
FilePath plain_name(const FilePath& file) {
  const FilePath name = lower_case(file.filename().string());
  return name.extension() == ".gz" ? name.stem() : name;
}

/// Shards may end in a number instead, as in part-0.c000 and events.csv-00001-of-00004.
bool has_table_extension(const FilePath& file) {
  constexpr std::array kExtensions{".csv", ".tsv", ".tab", ".txt", ".parquet", ".parq", ".pq", ".jsonl", ".ndjson"};
  const std::string extension = plain_name(file).extension().string();
  const bool numbered = extension.find_first_not_of(".0123456789c") == std::string::npos && extension != ".c";
  return numbered || std::ranges::count(kExtensions, extension.substr(0, extension.find('-'))) > 0;
}

bool is_part(const FilePath& file) {
  const std::string name = plain_name(file).string();
  return name.starts_with("part-") || name.starts_with("part.") || name.starts_with("data_") ||
         name.starts_with("0000") || name.find('=') != std::string::npos;
}

/// Spark calls JSON Lines .json, and so do many loggers. Settings and manifests don't start two lines with an object.
bool is_log_in_json(const FileSource& files, const FilePath& file) {
  if (plain_name(file).extension() != ".json") return false;
  std::string start(1U << 16U, '\0');
  start.resize(within(file.string(), [&] { return files.open(file)(start); }));
  return is_json_lines(start) && (is_part(file) || start.find("\n{") != std::string::npos);
}

struct Listing {
  const FileSource& files;
  TableList found;
  std::set<FilePath> seen;  ///< Links may lead to one place twice, or in a circle.

  void add(const FilePath& place, bool chosen) {
    const auto entry = files.find(place);
    if (!entry) fail(Fault::bad_input, "cannot read ", place.string(), ": there is no such file or folder.");
    if (!seen.insert(entry->real).second) return;
    if (entry->is_folder) {
      for (const FilePath& inner : entries_of(files, place)) add(inner, false);
      return;
    }
    const bool is_readme = (plain_name(place).string() + '.').starts_with("readme.");
    const bool is_table = chosen || ((has_table_extension(place) || is_log_in_json(files, place)) && !is_readme);
    const char* why = !is_table ? "not CSV, TSV, JSON Lines or Parquet" : entry->bytes == 0 ? "empty" : nullptr;
    (why ? found.passed_over[why] : found.tables).push_back(place);
  }
};

}  // namespace

std::vector<FilePath> entries_of(const FileSource& files, const FilePath& folder) {
  std::vector<FilePath> entries = files.list(folder);
  std::erase_if(entries, [](const FilePath& entry) {
    const std::string name = entry.filename().string();
    const bool bookkeeping = name.starts_with('_') && name.find('=') == std::string::npos && !entry.has_extension();
    return name.starts_with('.') || name.starts_with("~$") || bookkeeping;
  });
  std::ranges::sort(entries);
  return entries;
}

FilePath entry_named(const FileSource& files, const FilePath& folder, std::string_view name) {
  if (files.find(folder / name)) return folder / name;
  for (const FilePath& entry : entries_of(files, folder)) {
    if (lower_case(entry.filename().string()) == name) return entry;
  }
  return {};
}

FilePath find_table(const FileSource& files, const FilePath& folder, std::string_view stem) {
  FilePath found;
  for (const FilePath& entry : entries_of(files, folder)) {
    if (table_stem(entry) != stem || !has_table_extension(entry)) continue;
    const auto bare = entry.has_extension() || stem == "telemetry" ? std::nullopt : files.find(entry);
    if (bare && bare->is_folder && std::ranges::none_of(entries_of(files, entry), is_part)) continue;
    if (!found.empty()) {
      fail(Fault::bad_input, folder.string(), " has both ", found.filename().string(), " and ",
           entry.filename().string(), ". Keep one.");
    }
    found = entry;
  }
  return found;
}

std::string table_stem(const FilePath& file) { return plain_name(file).stem().string(); }

std::vector<std::string> TableList::notices() const {
  std::vector<std::string> notices;
  notices.reserve(passed_over.size());
  for (const auto& [why, left] : passed_over) {
    notices.push_back(text("Left out ", counted(left.size(), "telemetry file"), " as ", why, " (first, ",
                           left.front().string(), ")."));
  }
  return notices;
}

TableList list_tables(const FileSource& files, std::span<const FilePath> places) {
  Listing listing{files};
  for (const FilePath& place : places) listing.add(place, true);
  std::ranges::sort(listing.found.tables);
  return listing.found;
}

std::vector<std::pair<std::string, std::string>> partition_values(const FilePath& file) {
  std::vector<std::pair<std::string, std::string>> values;
  for (const FilePath& part : file.parent_path()) {
    const std::string folder = part.string();
    const size_t equals = folder.find('=');
    if (equals == std::string::npos || equals == 0) continue;
    const std::string value = percent_decoded(folder.substr(equals + 1));
    values.emplace(values.begin(), percent_decoded(folder.substr(0, equals)),
                   value == "__HIVE_DEFAULT_PARTITION__" ? "" : value);
  }
  return values;
}

}  // namespace playheat

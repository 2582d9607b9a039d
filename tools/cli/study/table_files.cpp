#include "study/table_files.h"

#include <glob.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <set>

#include "base/error.h"
#include "table/escapes.h"

namespace playheat::cli {
namespace {

/// Shards may end in a number instead, as in part-0.c000 and events.csv-00001-of-00004.
bool has_table_extension(const fs::path& file) {
  constexpr std::array kExtensions{".csv", ".tsv", ".tab", ".txt", ".parquet", ".parq", ".pq"};
  const std::string extension = extension_of(extension_of(file) == ".gz" ? file.stem() : file);
  const bool numbered = extension.find_first_not_of(".0123456789c") == std::string::npos && extension != ".c";
  return numbered || std::ranges::count(kExtensions, extension.substr(0, extension.find('-'))) > 0;
}

std::string first_word(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  return name.substr(0, name.find('.'));
}

struct Listing {
  std::vector<fs::path> tables, others, empty;
  std::set<fs::path> seen;  ///< Links may lead to one place twice, or in a circle.

  void add(const fs::path& place, bool chosen) {
    if (!fs::exists(place))
      fail(Fault::bad_input, "cannot read ", place.string(), ": there is no such file or folder.");
    if (!fs::is_directory(place) && !fs::is_regular_file(place)) {
      fail(Fault::bad_input, "cannot read ", place.string(), ": it is a pipe or a device, not a file.");
    }
    if (!seen.insert(fs::canonical(place)).second) return;
    if (fs::is_directory(place)) {
      for (const fs::path& entry : entries_of(place)) add(entry, false);
      return;
    }
    protect_input(place);
    const bool is_table = chosen || (has_table_extension(place) && first_word(place) != "readme");
    (!is_table ? others : fs::file_size(place) == 0 ? empty : tables).push_back(place);
  }
};

/// Thousands of shards are too many for a command line, so a quoted pattern is ours to expand.
std::vector<fs::path> places_matching(const fs::path& pattern) {
  if (fs::exists(pattern)) return {pattern};
  glob_t found{};
  glob(pattern.c_str(), GLOB_NOCHECK, nullptr, &found);
  std::vector<fs::path> places(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return places;
}

}  // namespace

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    const bool bookkeeping =
        name.starts_with('_') && name.find('=') == std::string::npos && !entry.path().has_extension();
    if (!name.starts_with('.') && !name.starts_with("~$") && !bookkeeping) entries.push_back(entry.path());
  }
  if (error) fail(Fault::bad_input, "cannot read the folder ", folder.string(), ": ", lower_case(error.message()), '.');
  std::ranges::sort(entries);
  return entries;
}

fs::path find_table(const fs::path& folder, std::string_view stem) {
  fs::path found;
  for (const fs::path& entry : entries_of(folder)) {
    const fs::path bare = extension_of(entry) == ".gz" ? entry.stem() : entry;
    if (lower_case(bare.stem().string()) != stem || !has_table_extension(entry)) continue;
    if (!found.empty()) {
      fail(Fault::bad_input, folder.string(), " has both ", found.filename().string(), " and ",
           entry.filename().string(), ". Keep one.");
    }
    found = entry;
  }
  return found;
}

std::vector<fs::path> list_tables(std::span<const fs::path> places, std::vector<std::string>& notices) {
  Listing listing;
  for (const fs::path& pattern : places) {
    for (const fs::path& place : places_matching(pattern)) listing.add(place, true);
  }
  std::string passed_over;
  for (const auto& [files, why] :
       {std::pair{&listing.others, "not CSV, TSV, gzip or Parquet"}, {&listing.empty, "empty"}}) {
    if (files->empty()) continue;
    notices.push_back(text("Left out ", counted(files->size(), "telemetry file"), " as ", why, " (first, ",
                           files->front().string(), ")."));
    passed_over += ' ' + notices.back();
  }
  if (listing.tables.empty()) fail(Fault::bad_input, "there is no telemetry to read.", passed_over);
  std::ranges::sort(listing.tables);
  return listing.tables;
}

bool is_parquet(const fs::path& file) {
  std::array<char, 4> start{};
  std::ifstream(file, std::ios::binary).read(start.data(), start.size());
  return std::string_view(start.data(), start.size()) == "PAR1";
}

std::vector<std::pair<std::string, std::string>> partition_values(const fs::path& file) {
  std::vector<std::pair<std::string, std::string>> values;
  for (const fs::path& part : fs::absolute(file).lexically_normal().parent_path()) {
    const std::string folder = part.string();
    const size_t equals = folder.find('=');
    if (equals == std::string::npos || equals == 0) continue;
    const std::string value = percent_decoded(folder.substr(equals + 1));
    values.emplace(values.begin(), percent_decoded(folder.substr(0, equals)),
                   value == "__HIVE_DEFAULT_PARTITION__" ? "" : value);
  }
  return values;
}

}  // namespace playheat::cli

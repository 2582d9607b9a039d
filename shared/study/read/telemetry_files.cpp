#include "study/read/telemetry_files.h"

#include "base/parallel.h"
#include "study/files/table_files.h"
#include "study/files/text_file.h"

namespace playheat {
namespace {

/// More readers would only wait on the store, each with a Parquet row group in memory.
constexpr unsigned kMostFilesAtOnce = 8;

std::vector<std::string> header_of(const FileSource& files, const FilePath& file, const LogFormat& format) {
  const auto parquet = files.open_parquet(file);
  return parquet ? parquet->columns : find_layout(TextFile(files, file).start(), header_names(format)).columns;
}

IncompleteRows load_file(const FileSource& files, const FilePath& file, LogFormat format, RowStore& store) {
  const auto constants = partition_values(files.full_path(file));
  if (const auto parquet = files.open_parquet(file)) {
    if (const auto time = format.names.find(parquet->columns, "time"); time && parquet->is_time[*time])
      format.seconds_per_unit = 1;
    RowParser parser(format, {file.string(), parquet->columns, constants, "row"}, store);
    parquet->for_each_row(parser.reads(), parser.cells(), [&](uint64_t row) { parser.add_row(row); });
    return parser.finish();
  }
  TextFile text_file(files, file);
  const TableLayout layout = find_layout(text_file.start(), header_names(format));
  RowParser parser(format, {file.string(), layout.columns, constants}, store);
  text_file.for_each_row(layout, [&](const RowReader& row) { parser.add_row(row); });
  return parser.finish(layout.separator);
}

/// Holds the listed actions and states against a header. A designer's playtest log needn't have all that the study's
/// did.
void check_listed_columns(std::span<const std::string> header, LoadedRows& loaded) {
  LogFormat& format = loaded.format;
  const auto is_absent = [&](const std::string& name) { return !format.of_study && !format.names.find(header, name); };
  std::vector<std::string> absent;
  std::ranges::copy_if(format.actions, std::back_inserter(absent), is_absent);
  std::erase_if(format.actions, is_absent);
  std::erase_if(format.states, is_absent);
  if (!absent.empty())
    loaded.notices.push_back(text("The telemetry has no column, and so no layer, for ", joined(absent), '.'));

  std::vector<std::string> unused = unused_columns(format, header);
  std::ranges::sort(unused);
  if (unused.empty()) return;
  loaded.notices.push_back(text("Left out telemetry columns that study.json lists under neither actions nor states: ",
                                joined(unused).substr(0, 500), '.'));
}

}  // namespace

LoadedRows load_rows(const FileSource& files, std::span<const FilePath> places, LogFormat format,
                     const Progress& progress) {
  format.guessed = format.guessed && !format.of_study;
  const auto store = std::make_shared<RowStore>(files.overflow());
  LoadedRows loaded{store, format};
  const std::vector<FilePath> tables = list_tables(files, places, loaded.notices);
  for (const FilePath& file : std::span(tables).first(format.guessed ? tables.size() : 1)) {
    within(file.string(), [&] {
      const std::vector<std::string> header = header_of(files, file, format);
      format.guessed ? guess_columns(loaded.format, header) : check_listed_columns(header, loaded);
    });
  }
  std::vector<IncompleteRows> incomplete(tables.size());
  for (size_t first = 0; first < tables.size(); first += kMostFilesAtOnce) {
    progress("Reading the telemetry", static_cast<double>(first) / static_cast<double>(tables.size()));
    parallel_for(std::min<size_t>(kMostFilesAtOnce, tables.size() - first), [&](size_t i) {
      const FilePath& file = tables[first + i];
      incomplete[first + i] = within(file.string(), [&] { return load_file(files, file, loaded.format, *store); });
    });
  }
  for (size_t i = 0; i < tables.size(); ++i) {
    if (loaded.incomplete.count == 0) loaded.incomplete.first = text(tables[i].string(), ": ", incomplete[i].first);
    loaded.incomplete.count += incomplete[i].count;
  }
  loaded.keys = store->keys();
  return loaded;
}

}  // namespace playheat

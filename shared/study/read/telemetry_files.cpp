#include "study/read/telemetry_files.h"

#include <utility>

#include "base/parallel.h"
#include "study/files/json_lines.h"
#include "study/files/table_files.h"
#include "study/files/text_file.h"
#include "table/cells.h"

namespace playheat {
namespace {

/// More readers would only wait on the store, each with a Parquet row group in memory.
constexpr unsigned kMostFilesAtOnce = 8;

/// One file, from its header to its last row.
class LogReader {
 public:
  LogReader(const FileSource& files, FilePath file) : files_(files), file_(std::move(file)) {}

  std::vector<std::string> header(const LogFormat& format) {
    if (const auto parquet = files_.open_parquet(file_)) return parquet->columns;
    const TextFile text_file(files_, file_);
    if (!is_json_lines(text_file.start())) return layout_of(text_file, format).columns;
    json_ = open_json_lines(files_, file_);
    return json_->columns;
  }

  void load(LogFormat format, uint32_t number, RowStore& store, WordLists& words, LogFile& outcome) {
    LogSource source{file_.string(), number, {}, partition_values(files_.full_path(file_))};
    std::unique_ptr<RecordFile> records = json_ ? std::move(json_) : files_.open_parquet(file_);
    if (!records) {
      TextFile text_file(files_, file_);
      if (!is_json_lines(text_file.start())) {
        const TableLayout layout = layout_of(text_file, format);
        source.header = layout.columns;
        RowParser parser(format, source, store, words, outcome);
        text_file.for_each_row(layout, [&](const RowReader& row) { parser.add_row(row); });
        return parser.finish(layout.separator);
      }
      records = open_json_lines(files_, file_);
    }
    source.header = records->columns;
    source.row_noun = records->row_noun;
    if (const auto time = time_column(format, source.header); time && records->is_time[*time])
      format.seconds_per_unit = 1;
    RowParser parser(format, source, store, words, outcome);
    std::vector<ReadAs> reads = parser.reads();
    const auto unreadable =
        std::ranges::count(reads, ReadAs::extra) > 0 ? records->unreadable() : std::set<std::string>();
    for (size_t column = 0; column < source.header.size(); ++column) {
      if (reads[column] != ReadAs::extra || !unreadable.contains(source.header[column])) continue;
      reads[column] = ReadAs::nothing;
      unread.push_back(source.header[column]);
    }
    records->for_each_row(reads, parser.cells(), [&](uint64_t row) { parser.add_row(row); });
    parser.finish();
  }

  std::vector<std::string> unread;  ///< Columns that might have been of use.

 private:
  static TableLayout layout_of(const TextFile& file, const LogFormat& format) {
    return numbered_if_headless(find_layout(file.start(), header_names(format)), 3);
  }

  const FileSource& files_;
  FilePath file_;
  std::unique_ptr<RecordFile> json_;  ///< Kept, as it takes a pass to open.
};

/// Holds the listed actions and states against a header. A designer's playtest log needn't have all that the study's
/// did, and actions that have no column may be words in a column of events.
void check_listed_columns(std::span<const std::string> header, LoadedRows& loaded) {
  LogFormat& format = loaded.format;
  const auto is_absent = [&](const std::string& name) { return !format.names.find(header, name); };
  const auto events = format.names.find(header, "event");
  const bool in_words = events && std::ranges::any_of(format.actions, is_absent);
  if (in_words && format.of_study) format.extras = {column_key(format.names.ours_for(header, *events))};
  if (!format.of_study) std::erase_if(format.states, is_absent);
  if (!format.of_study && !in_words) {
    std::vector<std::string> absent;
    std::ranges::copy_if(format.actions, std::back_inserter(absent), is_absent);
    std::erase_if(format.actions, is_absent);
    if (!absent.empty())
      loaded.notices.push_back(text("The telemetry has no column, and so no layer, for ", joined(absent), '.'));
  }
  std::vector<std::string> unused = unused_columns(format, header);
  if (in_words) std::erase(unused, format.names.ours_for(header, *events));
  std::ranges::sort(unused);
  if (unused.empty()) return;
  loaded.notices.push_back(text(format.of_study ? "Left out" : "There is no layer for",
                                " telemetry columns that study.json lists under neither actions nor states: ",
                                joined(unused).substr(0, 500), '.'));
}

}  // namespace

LoadedRows load_rows(const FileSource& files, std::span<const FilePath> places, LogFormat format,
                     const Progress& progress, bool carries_on) {
  format.guessed = format.guessed && !format.of_study;
  const auto store = std::make_shared<RowStore>(files.overflow());
  LoadedRows loaded{.store = store, .format = format};
  const TableList listed = list_tables(files, places);
  loaded.notices = listed.notices();
  if (listed.tables.empty() && !carries_on)
    fail(Fault::bad_input, "there is no telemetry to read.", loaded.notices.empty() ? "" : " ",
         joined(loaded.notices, " "));
  if (listed.tables.size() > RowMark::kMostFiles)
    fail(Fault::too_large, "the telemetry is past the limit of ", grouped(RowMark::kMostFiles), " files.");
  std::vector<LogReader> readers;
  for (const FilePath& file : listed.tables) {
    readers.emplace_back(files, file);
    loaded.files.push_back({{file.string()}});
  }
  const auto attempt = [&](size_t file, auto&& work) {
    FileReport& report = loaded.files[file].report;
    try {
      if (report.refusal.empty()) work();
    } catch (const Error& error) {
      if (!carries_on) fail(error.fault(), report.name, ": ", error.what());
      report.refusal = error.what();
    }
  };
  bool checked = format.guessed;
  for (size_t file = 0; file < (format.of_study ? 1 : readers.size()); ++file) {
    attempt(file, [&] {
      const std::vector<std::string>& header = loaded.files[file].report.columns = readers[file].header(format);
      // A file that is no log has no say in the others' columns.
      if (!time_column(format, header) || !format.names.find(header, "x")) return;
      if (!std::exchange(checked, true)) check_listed_columns(header, loaded);
      if (!format.of_study) add_extras(loaded.format, header);
    });
  }
  const auto words = std::make_shared<WordLists>(loaded.format.extras.size());
  for (size_t first = 0; first < readers.size(); first += kMostFilesAtOnce) {
    progress("Reading the telemetry", static_cast<double>(first) / static_cast<double>(readers.size()));
    parallel_for(std::min<size_t>(kMostFilesAtOnce, readers.size() - first), [&](size_t i) {
      const auto file = static_cast<uint32_t>(first + i);
      attempt(file, [&] { readers[file].load(loaded.format, file, *store, *words, loaded.files[file]); });
    });
  }
  std::set<std::string> unread;
  for (const LogReader& reader : readers) unread.insert(reader.unread.begin(), reader.unread.end());
  if (!unread.empty()) {
    loaded.notices.push_back(text("Left out the Parquet columns ", quoted_list(unread),
                                  ": Brotli and byte-stream-split integers can't be read. Write them without."));
  }
  for (const LogFile& file : loaded.files) {
    if (!file.report.refusal.empty())
      loaded.notices.push_back(text("Left out ", file.report.name, ": ", file.report.refusal));
  }
  for (const auto& [why, passed_over] : listed.passed_over) {
    for (const FilePath& file : passed_over)
      loaded.files.push_back({{.name = file.string(), .refusal = text("it is ", why, '.')}});
  }
  loaded.words = words;
  loaded.keys = store->keys();
  return loaded;
}

}  // namespace playheat

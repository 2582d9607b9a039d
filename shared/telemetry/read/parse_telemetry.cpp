#include "telemetry/read/parse_telemetry.h"

#include "base/error.h"
#include "telemetry/read/stored_tracks.h"

namespace playheat {

Telemetry parse_telemetry(std::span<const LogText> logs, std::string_view level) {
  const auto in_log = [](const LogText& log, auto&& work) {
    return log.name.empty() ? work() : within(log.name, work);
  };
  LogFormat format;
  allow_usual_names(format);
  const std::vector<std::string> expected = header_names(format);
  for (const LogText& log : logs) in_log(log, [&] { guess_columns(format, find_layout(log.csv, expected).columns); });
  const auto store = std::make_shared<RowStore>();
  IncompleteRows incomplete;
  for (const LogText& log : logs) {
    in_log(log, [&] {
      const TableLayout layout = find_layout(log.csv, expected);
      RowParser parser(format, {log.name.empty() ? "playtest" : log.name, layout.columns}, *store);
      for (RowReader row(log.csv, layout.separator); row.next();) {
        if (row.line() > layout.header_line) parser.add_row(row);
      }
      incomplete.add(log.name, parser.finish(layout.separator));
    });
  }
  return stored_tracks_on(level, store, store->keys(), format, incomplete);
}

Telemetry parse_telemetry(std::string_view csv, std::string_view level) {
  return parse_telemetry(std::array{LogText{"", csv}}, level);
}

}  // namespace playheat

#pragma once

#include <map>
#include <memory>

#include "telemetry/read/row_parser.h"

namespace playheat {

/// Every row of some telemetry files, grouped by playthrough.
struct LoadedRows {
  std::shared_ptr<const RowStore> store;
  std::shared_ptr<const WordLists> words;
  LogFormat format;            ///< That they were parsed with.
  std::vector<LogFile> files;  ///< By the numbers in the rows' marks.
  std::vector<TrackKey> keys;  ///< Of the tracks that are wanted, in order.
  std::vector<std::string> notices;
  /// For a playtest: what a study's table says of each playthrough, by column and then by playthrough.
  std::map<std::string, std::map<std::string, std::string>> facts;

  /// Returns the number of rows that go with them. With a reason, they are counted in their files' reports.
  uint64_t drop(const std::function<bool(const TrackKey&)>& unwanted, std::string_view why = "");
};

}  // namespace playheat

// From rows in any order to tracks.
#pragma once

#include <memory>

#include "telemetry/read/row_parser.h"
#include "telemetry/track.h"

namespace playheat {

/// Every row of some telemetry files, grouped by playthrough.
struct LoadedRows {
  std::shared_ptr<const RowStore> store;
  LogFormat format;            ///< That they were parsed with.
  std::vector<TrackKey> keys;  ///< Of the tracks that are wanted, in order.
  IncompleteRows incomplete;
  std::vector<std::string> notices;

  /// Returns the number of rows that go with them.
  uint64_t drop(const std::function<bool(const TrackKey&)>& unwanted);
};

/// Throws if there are none.
Telemetry stored_tracks(LoadedRows loaded);

}  // namespace playheat

// From rows in any order to tracks.
#pragma once

#include <memory>

#include "telemetry/read/row_parser.h"
#include "telemetry/track.h"

namespace playheat {

/// In any letter case, and also by a path such as "/Game/Maps/Arena.umap".
bool names_level(std::string_view map, std::string_view level);

/// The tracks of `keys`, from rows that were parsed with `format`. Throws if there are none.
Telemetry stored_tracks(std::shared_ptr<const RowStore> store, std::vector<TrackKey> keys, const LogFormat& format,
                        const IncompleteRows& incomplete);

/// The same for the rows that name the map `level`, or name none, or all name the same other one.
Telemetry stored_tracks_on(std::string_view level, const std::shared_ptr<const RowStore>& store,
                           std::vector<TrackKey> keys, const LogFormat& format, const IncompleteRows& incomplete);

}  // namespace playheat

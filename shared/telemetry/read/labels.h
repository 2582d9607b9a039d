// A playtest's columns with few values, to filter by.
#pragma once

#include <set>

#include "telemetry/read/column_uses.h"

namespace playheat {

/// Sees every row, then names the labels, and then labels tracks.
class Labeller {
 public:
  Labeller(const LoadedRows& loaded, std::span<const LogColumn* const> columns);

  void see(const TrackKey& key, const Rows& rows);
  const std::vector<Label>& settle();
  /// Also gives it its player, and its match if anything names one. `order` has the rows of the track.
  void label(const TrackKey& key, const Rows& rows, const RowOrder& order, Track& track) const;

 private:
  /// Where a label's values come from: a column if it has any, and otherwise what holds for a whole track.
  struct Source {
    const LogColumn* column = nullptr;
    std::map<uint32_t, uint32_t> value_of;  ///< By the bits of the column's values.
    std::set<std::string> constants;
    bool many = false;
  };

  std::map<std::string, std::string> constants_of(const TrackKey& key) const;

  const LoadedRows& loaded_;
  std::map<std::string, Source> sources_;
  std::vector<Label> labels_;
  uint64_t rows_ = 0;
};

}  // namespace playheat

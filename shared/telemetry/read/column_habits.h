// Tells counts of events from levels and from running totals, by how a column's values move from row to row.
#pragma once

#include <cstdint>
#include <limits>

namespace playheat {

class ColumnHabits {
 public:
  void start_track() { last_ = kNone; }
  /// NaN for a missing value.
  void see(float value);

  bool is_numeric() const { return values_ > 0; }
  /// Never negative, often zero, and soon zero again.
  bool counts_events() const;
  /// Rises now and then, and never falls within a playthrough.
  bool is_running_total() const;

 private:
  static constexpr float kNone = std::numeric_limits<float>::quiet_NaN();

  float last_ = kNone;
  uint64_t rows_ = 0, values_ = 0, negatives_ = 0, busy_ = 0, lulls_ = 0, rises_ = 0, falls_ = 0;
};

}  // namespace playheat

// Tells counts of events from levels and from running totals, by how a column's values move from row to row.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

namespace playheat {

class ColumnHabits {
 public:
  void start_track() { last_ = kNone; }
  /// NaN for a missing value.
  void see(float value) {
    ++rows_;
    const bool missing = std::isnan(value);
    values_ += !missing;
    // Loggers often leave a count empty when nothing happened.
    if (missing) value = 0;
    negatives_ += value < 0;
    busy_ += value != 0;
    lulls_ += value == 0 && last_ > 0;
    rises_ += value > last_;
    falls_ += value < last_;
    last_ = value;
  }

  bool is_numeric() const { return values_ > 0; }
  /// Never negative, often zero, and soon zero again.
  bool counts_events() const {
    // Armour is mostly zero too, but lasts a dozen rows or more once it is picked up.
    const bool brief = 6 * lulls_ >= busy_ || busy_ <= rises_;
    return is_numeric() && negatives_ == 0 && 3 * busy_ <= 2 * rows_ && brief;
  }
  /// Rises now and then, and never falls within a playthrough.
  bool is_running_total() const {
    return negatives_ == 0 && falls_ == 0 && rises_ >= 5 && 2 * rises_ < rows_ && busy_ > 2 * rises_;
  }

 private:
  static constexpr float kNone = std::numeric_limits<float>::quiet_NaN();

  float last_ = kNone;
  uint64_t rows_ = 0, values_ = 0, negatives_ = 0, busy_ = 0, lulls_ = 0, rises_ = 0, falls_ = 0;
};

}  // namespace playheat

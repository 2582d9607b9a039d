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
    climbs_ += value > last_ && last_ > 0;
    falls_ += value < last_;
    resets_ += value < last_ && 2 * value <= last_;
    last_ = value;
  }

  bool is_numeric() const { return values_ > 0; }
  /// Never negative, often zero, and soon zero again.
  bool counts_events() const {
    // Armour is mostly zero too, but lasts a dozen rows or more once it is picked up.
    const bool brief = 6 * lulls_ >= busy_ || busy_ <= rises_;
    return is_numeric() && negatives_ == 0 && 3 * busy_ <= 2 * rows_ && brief;
  }
  /// Rises now and then, and falls only to start again. Less evidence is needed of a column that is `listed` as an
  /// action, or `named` as a count.
  bool is_running_total(bool listed, bool named) const {
    const bool only_resets = 10 * resets_ >= 9 * falls_ && 2 * lulls_ >= falls_ && busy_ >= 4 * falls_;
    if (!only_resets || (negatives_ > 0 && !named)) return false;
    if ((listed || named) && climbs_ >= 20 && climbs_ >= 5 * falls_) return true;
    if (named && rises_ > 0 && busy_ >= 4 * rises_ && busy_ < rows_) return true;
    // What is only ever on or off, such as crouching, never climbs.
    return rises_ >= 5 && 2 * rises_ < rows_ && busy_ > 2 * rises_ && (falls_ == 0 || 5 * climbs_ >= rises_);
  }
  bool falls() const { return falls_ > 0; }

 private:
  static constexpr float kNone = std::numeric_limits<float>::quiet_NaN();

  float last_ = kNone;
  uint64_t rows_ = 0, values_ = 0, negatives_ = 0, busy_ = 0, lulls_ = 0, rises_ = 0, climbs_ = 0, falls_ = 0,
           resets_ = 0;
};

}  // namespace playheat

#include "telemetry/read/column_habits.h"

#include <cmath>

namespace playheat {

void ColumnHabits::see(float value) {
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

bool ColumnHabits::counts_events() const {
  // Armour is mostly zero too, but lasts a dozen rows or more once it is picked up.
  const bool brief = 6 * lulls_ >= busy_ || busy_ <= rises_;
  return is_numeric() && negatives_ == 0 && 3 * busy_ <= 2 * rows_ && brief;
}

bool ColumnHabits::is_running_total() const {
  return negatives_ == 0 && falls_ == 0 && rises_ >= 5 && 2 * rises_ < rows_ && busy_ > 2 * rises_;
}

}  // namespace playheat

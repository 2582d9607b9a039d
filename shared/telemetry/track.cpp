#include "telemetry/track.h"

#include "table/cells.h"
#include "telemetry/read/clock_time.h"

namespace playheat {

double Track::time_at(double on_clock) const {
  double time = on_clock - start;
  for (const auto& [row, resumed] : resumptions) {
    // A minute early, for a moment that is marked just before the first row. A clock that starts again is no guide.
    if (resumed < start + times[row - 1] || on_clock < resumed - 60) break;
    time = times[row] + (on_clock - resumed);
  }
  return time;
}

std::optional<double> Telemetry::seconds_of(std::string_view cell) const {
  const auto number = parse_number(cell);
  if (!number) return parse_clock_time(cell);
  return seconds_per_unit ? *number * *seconds_per_unit : seconds_by_size(*number);
}

}  // namespace playheat

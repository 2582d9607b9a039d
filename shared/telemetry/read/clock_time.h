#pragma once

#include <optional>
#include <string_view>

namespace playheat {

/// Seconds since 1970 for a date with a time, in ISO 8601 or as spreadsheets and engines write it; seconds since
/// midnight for a bare h:mm:ss or m:ss. Only differences within a playthrough are used, so a date that could have its
/// day or its month first is not an error: at worst, the step across midnight becomes a gap.
std::optional<double> parse_clock_time(std::string_view cell);

/// Seconds, from a number that may count milli-, micro- or nanoseconds since 1970, as its size shows.
double seconds_by_size(double time);

}  // namespace playheat

#pragma once

#include <map>
#include <string>

namespace playheat::cli {

/// Parquet has no durations, so pandas and Polars write them as integers, with their unit in the file's Arrow schema.
/// Gives the seconds in a unit of each, by column. A schema that can't be read has none.
std::map<std::string, double> duration_units(std::string_view schema);

}  // namespace playheat::cli

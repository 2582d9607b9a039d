#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>

#include "base/text.h"

namespace playheat {

enum class Fault : uint8_t {
  bad_input,
  cut_off,
  damaged,
  newer_version,
  too_large,
  no_floor,
  unclear_units,        ///< The user has to say which unit or up axis is meant.
  telemetry_off_floor,  ///< The positions are in other coordinates than the level.
};
constexpr auto enum_names(Fault /*tag*/) {
  return std::array{"bad_input", "cut_off",  "damaged",       "newer_version",
                    "too_large", "no_floor", "unclear_units", "telemetry_off_floor"};
}

/// A problem with what the user gave us. The message names the cause, the place and, where there is one, the cure.
class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}
  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

[[noreturn]] void fail(Fault fault, const auto&... message) { throw Error(fault, text(message...)); }

/// Runs `work`, and puts `place`, such as a file name, before the message of any Error from it.
decltype(auto) within(std::string_view place, auto&& work) {
  try {
    return work();
  } catch (const Error& error) {
    fail(error.fault(), place, ": ", error.what());
  }
}

}  // namespace playheat

#pragma once

#include <charconv>
#include <cstdint>
#include <string>

namespace playheat {

/// Undoes the %20 escapes of addresses and of partition folders. A % that starts none stays.
inline std::string percent_decoded(std::string coded) {
  for (size_t at = coded.find('%'); at != coded.npos && at + 2 < coded.size(); at = coded.find('%', at + 1)) {
    uint8_t code = 0;
    const char* end = coded.data() + at + 3;
    if (std::from_chars(end - 2, end, code, 16).ptr == end) coded.replace(at, 3, 1, static_cast<char>(code));
  }
  return coded;
}

}  // namespace playheat

#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace playheat {

/// The page's address `base` with a sealed `document` in its fragment, as web/src/links writes and reads it. Throws
/// too_large if a browser could not open it.
std::string whole_link(std::span<const uint8_t> document, std::string_view base);

}  // namespace playheat

#pragma once

#include <array>
#include <cstdint>

namespace playheat {

enum class Up : uint8_t { y, z };
constexpr auto enum_names(Up /*tag*/) { return std::array{"y", "z"}; }

}  // namespace playheat

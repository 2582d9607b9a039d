#pragma once

#include <array>
#include <cstdint>

#include "base/record.h"

namespace playheat {

enum class Up : uint8_t { y, z };
constexpr auto enum_names(Up /*tag*/) { return std::array{"y", "z"}; }

/// How an editor such as Blender takes a file's coordinates when it imports it with default settings. That goes by the
/// format, and may not be what the level's author meant: an OBJ in centimetres comes in as if it were in metres.
struct EditorAxes {
  Up up = Up::y;
  double metres_per_unit = 1;
  uint8_t quarter_turns = 0;  ///< About the up axis, anticlockwise from above.
  PLAYHEAT_FIELDS(up, metres_per_unit, quarter_turns)

  bool operator==(const EditorAxes&) const = default;
};

}  // namespace playheat

#pragma once

#include "base/archive.h"
#include "evaluation/evaluation.h"

namespace playheat {

/// The heat alone, as a vertex-coloured mesh that lies on the level once an editor has imported both files.
/// It floats a hundredth of the player's height above the floor. An empty `layer` or `palette` means the first.
Bytes heat_glb(const Evaluation& evaluation, std::string_view layer, std::string_view palette);

/// A named box for each block and opening among `markers`, which lines up in the same way.
Bytes edits_glb(const Frame& frame, const std::vector<Marker>& markers);

}  // namespace playheat

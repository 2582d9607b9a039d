#pragma once

#include "enjoyment/khan/settings.h"

namespace playheat {

/// What the user has chosen of PRE's and WSL's settings.
struct KhanChoices {
  bool thesis = false;  ///< Whether the rest start from the thesis's settings instead of the defaults.
  std::optional<Encoding> encoding;
  std::optional<float> period;
  std::vector<uint32_t> windows;   ///< Of a motion, a behaviour and a moment; or empty.
  std::vector<uint32_t> clusters;  ///< The same, but the moment's may be left out.

  bool operator==(const KhanChoices&) const = default;

  /// To fit these playthroughs with. Throws if one is out of range.
  KhanSettings settings(Method method, const TrainingSet& set, std::span<const uint32_t> playthroughs) const;
};

}  // namespace playheat

#pragma once

#include "floor/collision/zones.h"
#include "floor/site.h"

namespace playheat {

/// A level's `area` markers.
class NamedAreas {
 public:
  explicit NamedAreas(const Site& site);

  /// Of the smallest round the place, or empty.
  std::string name_at(Vec3 feet) const;
  /// Each name once, with the floor in all its boxes.
  std::vector<std::pair<std::string, std::vector<uint32_t>>> floors(const FloorPlan& floor) const;

 private:
  Zones zones_;
  std::vector<std::pair<std::string, Box>> boxes_;  ///< Smallest first.
};

}  // namespace playheat

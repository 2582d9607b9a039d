#include "floor/analysis/named_areas.h"

#include <map>

#include "base/lists.h"
#include "base/text.h"

namespace playheat {

NamedAreas::NamedAreas(const Site& site) : zones_(site.level) {
  for (const Marker& marker : site.level.markers) {
    if (marker.kind != MarkerKind::area) continue;
    // It may be drawn flat on the floor, or a little above it.
    Box box = zones_.box_of(site.level.frame, marker);
    box.low.y -= site.player.height / 2;
    box.high.y = std::max(box.high.y, box.low.y + site.player.height);
    boxes_.emplace_back(marker.name.empty() ? text("area ", boxes_.size() + 1) : marker.name, box);
  }
  std::ranges::stable_sort(boxes_, {}, [](const auto& each) { return each.second.size().x * each.second.size().z; });
}

std::string NamedAreas::name_at(Vec3 feet) const {
  for (const auto& [name, box] : boxes_) {
    if (box.contains(zones_.aligned(feet))) return name;
  }
  return "";
}

std::vector<std::pair<std::string, std::vector<uint32_t>>> NamedAreas::floors(const FloorPlan& floor) const {
  std::map<std::string, std::vector<uint32_t>> by_name;
  for (const auto& [name, box] : boxes_) {
    std::vector<uint32_t>& points = by_name[name];
    for (uint32_t point = 0; point < floor.size(); ++point) {
      if (box.contains(zones_.aligned(floor.points[point]))) points.push_back(point);
    }
    points = distinct(std::move(points));
  }
  return {by_name.begin(), by_name.end()};
}

}  // namespace playheat

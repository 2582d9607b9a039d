#include "exports/comparison_text.h"

#include "base/text.h"
#include "io/record_json.h"

namespace playheat::cli {

std::vector<std::string> comparison_lines(const Comparison& comparison, const Frame& frame) {
  constexpr size_t kListedOfEachKind = 5;
  std::vector<std::string> lines = comparison.summary;
  if (!comparison.regions.empty()) lines.insert(lines.end(), {"", "The main regions, in the new file's coordinates:"});
  const int decimals = std::max(0, static_cast<int>(std::ceil(std::log10(10 * frame.metres_per_unit))));
  std::array<size_t, enum_names(ChangeKind{}).size()> listed{};
  for (const ChangedRegion& region : comparison.regions) {
    if (++listed[static_cast<size_t>(region.kind)] > kListedOfEachKind) continue;
    const Vec3d at = frame.to_file(region.centre);
    lines.push_back(text("  ", region.description, " at (", fixed(at.x, decimals), ", ", fixed(at.y, decimals), ", ",
                         fixed(at.z, decimals), ")"));
  }
  return lines;
}

std::string comparison_json(const Comparison& comparison, const Frame& frame) {
  using Json = nlohmann::ordered_json;
  Json regions = Json::array();
  for (const ChangedRegion& region : comparison.regions) {
    const Vec3d at = frame.to_file(region.centre);
    regions.push_back({{"kind", name_of(region.kind)},
                       {"x", at.x},
                       {"y", at.y},
                       {"z", at.z},
                       {"area", region.area},
                       {"change", region.change}});
  }
  const Json all{{"changed", comparison.changed},         {"layer", comparison.layer},
                 {"unit", comparison.difference.unit},    {"threshold", comparison.threshold},
                 {"area_rose", comparison.area_rose},     {"area_fell", comparison.area_fell},
                 {"area_gained", comparison.area_gained}, {"area_lost", comparison.area_lost},
                 {"summary", comparison.summary},         {"regions", regions},
                 {"figures", json_of(comparison.figures)}};
  return json_text(all);
}

}  // namespace playheat::cli

#pragma once

#include <functional>

#include "display/legend.h"

namespace playheat {

/// On the enjoyment layer, `rose` is better and `fell` is worse. The last two are of the floor itself.
enum class ChangeKind : uint8_t { rose, fell, gained, lost };
constexpr auto enum_names(ChangeKind /*tag*/) { return std::array{"rose", "fell", "gained", "lost"}; }

struct ChangedRegion {
  ChangeKind kind = ChangeKind::rose;
  Vec3 centre;  ///< In the new level's frame.
  float area = 0;
  float change = 0;  ///< Its mean difference; 0 for floor gained or lost.
  std::string description;
  PLAYHEAT_FIELDS(kind, centre, area, change, description)
};

/// `before` or `after` is absent if only one version has the figure.
struct ChangedFigure {
  std::string id;
  std::string title;
  std::string unit;
  std::optional<double> before, after;
  PLAYHEAT_FIELDS(id, title, unit, before, after)
};

struct Comparison {
  std::string layer;  ///< The id of the one compared.
  bool changed = false;
  /// New minus old, on the new floor: exactly 0 where that could be noise, and NaN where the floor is new.
  Layer difference;
  Legend legend;        ///< Of `difference`.
  float threshold = 0;  ///< A region must change by this much somewhere to count.
  float area_rose = 0, area_fell = 0, area_gained = 0, area_lost = 0;  ///< Square metres.
  std::vector<ChangedRegion> regions;                                  ///< By kind, then the weightiest first.
  std::vector<ChangedFigure> figures;
  std::vector<std::string> summary;  ///< Sentences.
  /// The old level's frame as it was matched: `after.frame.to_level(aligned.to_file(p))` takes a position in the old
  /// level to the same place in the new one.
  Frame aligned;
  PLAYHEAT_FIELDS(layer, changed, difference, legend, threshold, area_rose, area_fell, area_gained, area_lost, regions,
                  figures, summary, aligned)
};

/// The new version's level, evaluated again in another frame (see in_frame); or nothing, if it is not at hand.
using Regrid = std::function<std::optional<Evaluation>(const Frame&)>;

/// An empty `layer` means the first. Throws if either version lacks it. If an edit has moved the floor's grid, the
/// versions are compared on the old grid where `regrid` allows. The result is always placed on the floor of `after`.
Comparison compare(const Evaluation& before, const Evaluation& after, std::string_view layer = {},
                   const Regrid& regrid = {});

}  // namespace playheat

#pragma once

#include "enjoyment/card.h"
#include "floor/floor_plan.h"
#include "level/level.h"
#include "level/player.h"
#include "playtest/report.h"
#include "review/review.h"

namespace playheat {

enum class LayerGroup : uint8_t { prediction, flow, sight, measured, painting };
constexpr auto enum_names(LayerGroup /*tag*/) {
  return std::array{"prediction", "flow", "sight", "measured", "painting"};
}

enum class Scale : uint8_t {
  sequential,
  diverging,  ///< About 0.
  neutral,    ///< The values are not to be trusted, so every one gets the same colour.
};
constexpr auto enum_names(Scale /*tag*/) { return std::array{"sequential", "diverging", "neutral"}; }

/// A value for each floor point.
struct Layer {
  std::string id;  ///< Its column in the heat CSV.
  std::string title;
  std::string unit;
  std::string description;
  LayerGroup group = LayerGroup::prediction;
  Scale scale = Scale::sequential;
  float low = 0, high = 1;  ///< The ends of the legend, which don't depend on the level. Values may lie beyond them.
  /// For the legend, in two or three words each. Only a diverging scale has a zero between its ends.
  std::string low_means, zero_means, high_means;
  std::vector<float> values;  ///< NaN where there is none.
  /// Layers from 0 to 1 that say how much play is behind this one. It fades by the least of them.
  std::vector<std::string> rests_on;
  PLAYHEAT_FIELDS(id, title, unit, description, group, scale, low, high, low_means, zero_means, high_means, values,
                  rests_on)
};

/// Why each point got its prediction.
struct Reasons {
  static constexpr size_t kPerPoint = 3;
  static constexpr uint8_t kNone = 255;

  std::vector<std::string> phrases;
  /// kPerPoint for each point, the strongest first: twice the phrase's index, plus 1 if it raises the prediction; or
  /// kNone. Empty for a method that gives no reasons.
  std::vector<uint8_t> codes;
  PLAYHEAT_FIELDS(phrases, codes)
};

enum class RegionKind : uint8_t { best, worst, dead_end, trap, unreachable };
constexpr auto enum_names(RegionKind /*tag*/) { return std::array{"best", "worst", "dead_end", "trap", "unreachable"}; }

/// A part of the level worth a look.
struct Region {
  RegionKind kind = RegionKind::best;
  Vec3 centre;
  float area = 0;
  float value = 0;  ///< Its mean enjoyment; 0 if unreachable.
  std::string description;
  PLAYHEAT_FIELDS(kind, centre, area, value, description)
};

/// A number about the whole level, such as a balance.
struct Figure {
  std::string id;
  std::string title;
  std::string unit;
  std::string description;
  double value = 0;
  PLAYHEAT_FIELDS(id, title, unit, description, value)
};

struct Note {
  Vec3 at;
  std::string text;
  bool inherited = false;  ///< It was written on an earlier version of the level.
  PLAYHEAT_FIELDS(at, text, inherited)
};

/// What the sender was looking at.
struct View {
  std::string layer;
  std::string palette;
  std::string mode;  ///< "orbit", "plan" or "walk".
  Vec3 eye, target;
  float zoom = 1;
  std::optional<float> slice_height;
  bool show_paths = true;
  bool cutaway = true;
  bool fit_scale = false;            ///< The legend's ends suit this level's values.
  std::string compare;               ///< "side" or "difference", if an earlier version is on show too.
  bool both_groups = false;          ///< A playtest's two groups are side by side.
  std::optional<float> replay_time;  ///< Seconds from the start of the round, if a replay is on show.
  PLAYHEAT_FIELDS(layer, palette, mode, eye, target, zoom, slice_height, show_paths, cutaway, fit_scale, compare,
                  both_groups, replay_time)
};

/// Everything that the page shows of one level. It needs no model. Positions are in the level's frame, except markers'.
struct Evaluation {
  std::string name;
  /// Tells this version of the level from any other, by its surfaces. Empty in files older than version 3.
  std::string stamp;
  Frame frame;
  Player player;
  Mesh mesh;  ///< The visible surfaces.
  std::vector<Marker> markers;
  FloorPlan floor;
  std::vector<Layer> layers;  ///< `enjoyment`, `traffic`, then the others. A painting has only `painting`.
  Reasons reasons;
  std::vector<std::vector<uint32_t>> paths;  ///< A few of the sampled paths, as floor points.
  std::vector<Region> regions;
  std::vector<Figure> figures;
  ModelCard card;
  std::vector<std::string> notices;
  std::vector<Note> notes;
  std::optional<View> view;
  std::optional<Mode> mode;      ///< Absent from a painting, and from files older than version 3.
  std::optional<Review> review;  ///< Absent from the same.
  std::vector<AreaRow> areas;
  std::optional<PlaytestReport> playtest;  ///< If telemetry was given.
  PLAYHEAT_FIELDS(name, stamp, frame, player, mesh, markers, floor, layers, reasons, paths, regions, figures, card,
                  notices, notes, view, mode, review, areas, playtest)

  /// Null if there is none.
  const Layer* layer(std::string_view id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
  }
  /// Beside telemetry, `traffic` and `chokepoint` are measured. This is the prediction of that name in either case.
  const Layer* predicted(std::string_view id) const {
    const Layer* aside = layer("predicted_" + std::string(id));
    return aside != nullptr ? aside : layer(id);
  }
};

}  // namespace playheat

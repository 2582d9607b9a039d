#include "compare/floor_match.h"
#include "evaluation/heat_accuracy.h"
#include "expose.h"

namespace playheat {
namespace {

/// Names what it keeps, so that no later field can carry a prediction to a playtester.
Evaluation blank_painting(const Evaluation& evaluation) {
  Layer layer{.id = "painting",
              .title = "Painting",
              .description = "Where a playtester found the level good or bad.",
              .group = LayerGroup::painting,
              .scale = Scale::diverging,
              .low = -1,
              .high = 1,
              .values = std::vector<float>(evaluation.floor.size())};
  return {.name = evaluation.name,
          .stamp = evaluation.stamp,
          .frame = evaluation.frame,
          .player = evaluation.player,
          .mesh = evaluation.mesh,
          .markers = evaluation.markers,
          .floor = evaluation.floor,
          .layers = {std::move(layer)}};
}

HeatAccuracy score_painting(const Evaluation& prediction, const Evaluation& painting) {
  const Layer* heat = prediction.layer("enjoyment");
  if (heat == nullptr) fail(Fault::bad_input, prediction.name, " has no prediction to score the painting against.");
  const PaintClasses classes = carry_painting(painting, prediction.floor, prediction.frame);
  return heat_accuracy(heat->values, classes, prediction.floor.areas);
}

}  // namespace

EMSCRIPTEN_BINDINGS(painting) {
  /// The same level and floor with no prediction, and one layer, `painting`, to fill with -1, 0 and 1.
  js::expose<&blank_painting>("blankPainting", "evaluation");
  js::expose<&score_painting>("scorePainting", "prediction, painting");
  /// Whether two evaluations or paintings are of one version of a level.
  js::expose<&is_same_version>("isSameVersion", "a, b");
}

}  // namespace playheat

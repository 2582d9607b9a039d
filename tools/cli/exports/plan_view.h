#pragma once

#include "display/heat_surface.h"
#include "display/palette.h"
#include "exports/canvas.h"
#include "exports/storeys.h"

namespace playheat::cli {

/// The level from above, square to its walls and otherwise as near as can be to how its editor shows it.
class PlanView {
 public:
  PlanView(const Evaluation& evaluation, const Layer& layer);

  /// Of the heat, in metres across and down the picture.
  Pixel extent() const { return {bounds_.size().x, bounds_.size().z}; }
  /// In metres from the top left of the heat.
  Pixel place_of(Vec3 position) const;

  /// Draws one storey's heat and walls, over the shape of the others. The plan must fit on the canvas, with a few
  /// pixels to spare all round.
  void draw(Canvas& canvas, Pixel corner, float pixels_per_metre, Storey storey) const;

 private:
  struct Samples;

  /// A level on a wide plain would be a speck, so the plain is shown only as far as players go.
  void crop_plain();
  Vec3 turned(Vec3 position) const;
  void lay_heat(Samples& samples, Storey storey) const;
  void lay_walls(Samples& samples) const;
  Vec3 colour_at(const Samples& samples, int x, int y, Vec3 background) const;

  const Evaluation& evaluation_;
  const Layer& layer_;
  HeatSurface surface_;
  int quarter_turns_;
  Box bounds_;
};

}  // namespace playheat::cli

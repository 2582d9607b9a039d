#pragma once

#include "display/layout.h"
#include "display/palette.h"
#include "exports/picture.h"

namespace playheat::cli {

/// The floor from one height up to another.
struct Storey {
  float low, high;

  bool holds(float height) const { return height >= low && height < high; }
};

/// The level from above, square to its walls and otherwise as near as can be to how its editor shows it.
class PlanView {
 public:
  PlanView(const Evaluation& evaluation, const Layout& layout, const Layer& layer);

  /// Of the heat, in metres across and down the picture.
  Pixel extent() const { return {bounds_.size().x, bounds_.size().z}; }
  /// In metres from the top left of the heat.
  Pixel place_of(Vec3 position) const;

  /// Draws one storey's heat and walls, over the shape of the others. The plan must fit in the picture, with a few
  /// pixels to spare all round.
  void draw(Picture& picture, Pixel corner, float pixels_per_metre, Storey storey, Vec3 background) const;

 private:
  struct Samples;

  Vec3 turned(Vec3 position) const;
  void lay_heat(Samples& samples, Storey storey) const;
  void lay_walls(Samples& samples) const;
  float light_at(const Samples& samples, int x, int y) const;

  const Evaluation& evaluation_;
  const Layer& layer_;
  const HeatSurface& surface_;
  int quarter_turns_;
  Box bounds_;
};

}  // namespace playheat::cli

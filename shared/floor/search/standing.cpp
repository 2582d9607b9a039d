#include "floor/search/standing.h"

#include <tuple>

namespace playheat {
namespace {

/// A walkable face's share of a cell.
struct Piece {
  Vec3 start;
  float area;
  bool under_centre;
};

std::vector<Piece> pieces_of(const NearbyFaces& nearby, const Box& plan, Vec3 centre, float cell_area) {
  std::vector<Piece> pieces;
  pieces.reserve(nearby.faces().size());
  const QuickBox column(plan);
  for (const Face* face : nearby.faces()) {
    if (!face->walkable || !face->box.overlaps(column)) continue;
    Piece piece{centre, cell_area, face->covers(centre)};
    const bool whole = piece.under_centre && face->covers(plan.low) && face->covers(plan.high) &&
                       face->covers({plan.low.x, 0, plan.high.z}) && face->covers({plan.high.x, 0, plan.low.z});
    if (!whole) {
      const Polygon part = Polygon(face->corners).within_plan_of(plan);
      piece.area = part.plan_area();
      if (!piece.under_centre && piece.area < 1e-3F * cell_area) continue;
      if (!piece.under_centre) piece.start = part.middle();
    }
    piece.start.y = face->height_at(piece.start);
    pieces.push_back(piece);
  }
  // Rounded, so that neither winding nor the order of the triangles can decide between equals.
  std::ranges::sort(pieces, {}, [&](const Piece& piece) {
    const int share = piece.under_centre ? 100 : static_cast<int>(31.3F * piece.area / cell_area);
    return std::tuple(-share, -static_cast<int64_t>(100.3F * piece.start.y), piece.start.x + 0.37F * piece.start.z);
  });
  return pieces;
}

class Settler {
 public:
  Settler(NearbyFaces& nearby, const Box& plan) : nearby_(nearby), body_(nearby.body), width_(plan.size().x) {
    const Vec3 inset{0.01F * width_, 0, 0.01F * width_};
    pen_ = {plan.low + inset, plan.high - inset};
  }

  /// The nearest place to `start` in the cell where the body can stand.
  std::optional<Spot> settle(Vec3 start, bool try_elsewhere) {
    start = {std::clamp(start.x, pen_.low.x, pen_.high.x), start.y, std::clamp(start.z, pen_.low.z, pen_.high.z)};
    const Footing footing = nearby_.footing(start, body_.step);
    if (footing.face == nullptr) return std::nullopt;
    start.y = footing.height;
    nearby_.slice(start, width_);
    std::optional<Spot> best = settle_from(start);
    if (best || !try_elsewhere) return best;
    // The centre may be inside a door's jamb, and the doorway in the same cell.
    for (const float dx : {-0.34F, 0.0F, 0.34F}) {
      for (const float dz : {-0.34F, 0.0F, 0.34F}) {
        if (dx == 0 && dz == 0) continue;
        const auto spot = settle_from(start + Vec3{dx, 0, dz} * width_);
        if (spot && (!best || distance(spot->feet, start) < distance(best->feet, start) - 1e-3F)) best = spot;
      }
    }
    return best;
  }

 private:
  std::optional<Spot> settle_from(Vec3 start) const {
    const auto freed = nearby_.freed(start, pen_);
    if (!freed) return std::nullopt;
    const Footing footing = nearby_.footing(*freed, body_.step);
    if (footing.face == nullptr) return std::nullopt;
    const Vec3 feet{freed->x, footing.height, freed->z};
    const bool stepped = std::abs(feet.y - start.y) > body_.skin;
    if (stepped && !nearby_.sweeps_freely(feet, feet, 0.9F * body_.radius, body_.knee, body_.top)) return std::nullopt;
    if (!nearby_.sweeps_freely(feet, feet, 1e-3F, 2 * body_.skin, body_.knee)) return std::nullopt;

    const Zones& zones = nearby_.obstacles.zones;
    if (zones.harms(raised(feet, body_.skin), raised(feet, body_.top)) && !zones.rescues(feet)) return std::nullopt;
    const bool crouching = !nearby_.sweeps_freely(feet, feet, 1e-3F, body_.top, 0.98F * body_.player.height);
    return Spot{.feet = feet,
                .slow = crouching || zones.water_surface(raised(feet, body_.knee)),
                .visible = footing.face->visible,
                .on_door = !footing.face->blocks && !zones.by_lift_or_ladder(feet)};
  }

  NearbyFaces& nearby_;
  const Body& body_;
  float width_;
  Box pen_;
};

}  // namespace

void find_spots(NearbyFaces& nearby, Cell cell, std::vector<Spot>& spots) {
  const Body& body = nearby.body;
  const float width = body.spacing * static_cast<float>(cell.span()), cell_area = width * width;
  const Vec3 corner{body.spacing * static_cast<float>(cell.x), 0, body.spacing * static_cast<float>(cell.z)};
  constexpr float kAnyHeight = 1e30F;
  const Box plan = swept_box(corner, corner + Vec3{width, 0, width}, 0, -kAnyHeight, kAnyHeight);
  nearby.gather(swept_box(plan.low, plan.high, body.radius + 0.25F * body.spacing, 0, 0));

  const size_t first = spots.size();
  const float storey = cell.coarseness == 0 ? 0.8F * body.top : std::max(body.top, 0.75F * width);
  const auto spot_at = [&](float height) {
    return std::find_if(spots.begin() + first, spots.end(),
                        [&](const Spot& spot) { return std::abs(spot.feet.y - height) < storey; });
  };
  const std::vector<Piece> pieces = pieces_of(nearby, plan, plan.centre(), cell_area);
  Settler settler(nearby, plan);
  std::vector<float> failed_heights;
  for (const Piece& piece : pieces) {
    if (spot_at(piece.start.y) != spots.end()) continue;
    const auto failures =
        std::ranges::count_if(failed_heights, [&](float y) { return std::abs(y - piece.start.y) < body.skin; });
    if (failures >= 2) continue;
    const auto spot = settler.settle(piece.start, piece.under_centre && failures == 0);
    if (spot && spot_at(spot->feet.y) == spots.end()) {
      spots.push_back(*spot);
    } else {
      failed_heights.push_back(piece.start.y);
    }
  }
  for (const Piece& piece : pieces) {
    if (const auto spot = spot_at(piece.start.y); spot != spots.end()) spot->area += piece.area;
  }
  for (Spot& spot : std::span(spots).subspan(first)) {
    spot.cell = cell;
    spot.area = std::clamp(spot.area, 0.01F * cell_area, cell_area);
    const float reach = 0.71F * width + 0.8F * body.radius;
    spot.open = spot.area > 0.99F * cell_area && nearby.sweeps_freely(spot.feet, spot.feet, reach, body.step, body.top);
  }
  std::sort(spots.begin() + first, spots.end(), [](const Spot& a, const Spot& b) { return a.feet.y < b.feet.y; });
}

}  // namespace playheat

#include "floor/search/standing.h"

#include <tuple>
#include <utility>

namespace playheat {
namespace {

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

void SpotFinder::gather(Cell cell) {
  const auto surroundings = [&body = nearby_.body](Cell of) {
    return column_of(body, of).grown(body.radius + 0.25F * body.spacing);
  };
  const auto coarseness = static_cast<uint8_t>(std::max<int>(cell.coarseness, 2));
  const Cell district{cell.x >> coarseness << coarseness, cell.z >> coarseness << coarseness, coarseness};
  if (std::exchange(district_cell_, district) != district) district_.gather(surroundings(district));
  nearby_.pick(district_, surroundings(cell));
}

void SpotFinder::find_pieces(const Box& plan, float cell_area) {
  pieces_.clear();
  const Vec3 centre = plan.centre();
  const QuickBox column(plan);
  for (const Face* face : nearby_.faces()) {
    if (!face->walkable || !face->box.overlaps(column)) continue;
    const auto [part, is_whole] = Polygon::plan_under(face->corners, plan);
    if (part.empty()) continue;
    Piece piece{centre, is_whole ? cell_area : part.plan_area(), is_whole || face->covers(centre)};
    if (!piece.under_centre && piece.area < 1e-3F * cell_area) continue;
    if (!piece.under_centre) piece.start = part.middle();
    piece.start.y = face->height_at(piece.start);
    // Rounded, so that neither winding nor the order of the triangles can decide between equals.
    const int64_t share = piece.under_centre ? 100 : static_cast<int>(31.3F * piece.area / cell_area);
    piece.rank = -(share << 48) - static_cast<int64_t>(100.3F * piece.start.y);
    pieces_.push_back(piece);
  }
  std::ranges::sort(pieces_, [](const Piece& a, const Piece& b) {
    const auto rest = [](const Piece& piece) {
      return std::tuple(piece.start.x + 0.37F * piece.start.z, piece.start.y, piece.area);
    };
    return a.rank != b.rank ? a.rank < b.rank : rest(a) < rest(b);
  });
}

void SpotFinder::find(Cell cell, std::vector<Spot>& spots) {
  const Body& body = nearby_.body;
  const float width = body.spacing * static_cast<float>(cell.span()), cell_area = width * width;
  const Box plan = column_of(body, cell);
  gather(cell);

  const size_t first = spots.size();
  const float storey = cell.coarseness == 0 ? 0.8F * body.top : std::max(body.top, 0.75F * width);
  const auto spot_at = [&](float height) {
    return std::find_if(spots.begin() + first, spots.end(),
                        [&](const Spot& spot) { return std::abs(spot.feet.y - height) < storey; });
  };
  find_pieces(plan, cell_area);
  Settler settler(nearby_, plan);
  failed_heights_.clear();
  for (const Piece& piece : pieces_) {
    if (spot_at(piece.start.y) != spots.end()) continue;
    const auto failures =
        std::ranges::count_if(failed_heights_, [&](float y) { return std::abs(y - piece.start.y) < body.skin; });
    if (failures >= 2) continue;
    const auto spot = settler.settle(piece.start, piece.under_centre && failures == 0);
    if (spot && spot_at(spot->feet.y) == spots.end()) {
      spots.push_back(*spot);
    } else {
      failed_heights_.push_back(piece.start.y);
    }
  }
  for (const Piece& piece : pieces_) {
    if (const auto spot = spot_at(piece.start.y); spot != spots.end()) spot->area += piece.area;
  }
  for (Spot& spot : std::span(spots).subspan(first)) {
    spot.cell = cell;
    const QuickBox above({raised(spot.feet, body.top), raised(spot.feet, kInfinity)});
    for (const Face* face : nearby_.faces()) {
      if (!face->box.overlaps(above) || !face->walkable || !face->blocks || !face->covers(spot.feet)) continue;
      const float height = face->height_at(spot.feet);
      if (height > spot.feet.y + body.top) spot.ceiling = std::min(spot.ceiling, height);
    }
    spot.area = std::clamp(spot.area, 0.01F * cell_area, cell_area);
    const float reach = 0.71F * width + 0.8F * body.radius;
    spot.open =
        spot.area > 0.99F * cell_area && nearby_.sweeps_freely(spot.feet, spot.feet, reach, body.step, body.top);
  }
  std::sort(spots.begin() + first, spots.end(), [](const Spot& a, const Spot& b) { return a.feet.y < b.feet.y; });
}

}  // namespace playheat

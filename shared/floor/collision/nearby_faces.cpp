#include "floor/collision/nearby_faces.h"

namespace playheat {

void NearbyFaces::gather(const Box& box) {
  obstacles.caster.overlapping(box, found_);
  faces_.clear();
  for (const uint32_t face : found_) faces_.push_back(&obstacles.faces[face]);
}

Footing NearbyFaces::footing(Vec3 p, float tolerance) const {
  Footing best;
  const QuickBox leg({raised(p, -tolerance), raised(p, tolerance)});
  for (const Face* face : faces_) {
    if (!face->box.overlaps(leg) || !face->walkable || !face->covers(p)) continue;
    const float height = face->height_at(p);
    if (std::abs(height - p.y) > tolerance) continue;
    if (height > best.height || (height == best.height && face->visible)) best = {face, height};
  }
  return best;
}

bool NearbyFaces::sweeps_freely(Vec3 from, Vec3 to, float radius, float low, float high) const {
  const QuickBox swept = QuickBox::swept(from, to, radius, low, high);
  const Vec3 run{to.x - from.x, 0, to.z - from.z};
  const bool upright = dot(run, run) < 1e-8F;
  // Shearing space until the path is level turns the sloping sweep into a slab.
  const Vec3 shear = upright ? Vec3{} : run * ((to.y - from.y) / dot(run, run));
  const float bottom = (upright ? std::min(from.y, to.y) : from.y) + low;
  const float top = (upright ? std::max(from.y, to.y) : from.y) + high;
  for (const Face* face : faces_) {
    if (!face->box.overlaps(swept) || !face->blocks) continue;
    Triangle sheared = face->corners;
    for (Vec3& corner : sheared) corner.y -= dot(shear, corner - from);
    const Polygon slice = Polygon(sheared).between_heights(bottom, top);
    if (!slice.empty() && slice.plan_touches(from, to, radius)) return false;
  }
  return true;
}

void NearbyFaces::slice(Vec3 feet, float reach) {
  const Box box = swept_box(feet, feet, reach + body.radius, body.knee, body.top);
  slices_.clear();
  const QuickBox swept(box);
  for (const Face* face : faces_) {
    if (!face->box.overlaps(swept) || !face->blocks) continue;
    const Polygon slice = Polygon(face->corners).between_heights(box.low.y, box.high.y);
    if (!slice.empty()) slices_.push_back(slice);
  }
}

std::optional<Vec3> NearbyFaces::freed(Vec3 feet, const Box& pen) const {
  for (int pushes = 0; pushes < 6; ++pushes) {
    Vec3 away;
    float gap = kInfinity;
    for (const Polygon& slice : slices_) {
      const Vec3 offset = feet - slice.plan_closest(feet);
      if (const float size = length(offset); size < gap) {
        gap = size;
        away = offset;
      }
    }
    if (gap >= 0.99F * body.radius) return feet;
    if (gap < 1e-4F) break;
    const Vec3 pushed = feet + away * (body.radius / gap - 1);
    const Vec3 penned{std::clamp(pushed.x, pen.low.x, pen.high.x), feet.y, std::clamp(pushed.z, pen.low.z, pen.high.z)};
    if (distance(penned, feet) < 1e-3F * body.radius) break;
    feet = penned;
  }
  return std::nullopt;
}

}  // namespace playheat

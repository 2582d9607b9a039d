#include "floor/collision/nearby_faces.h"

#include <tuple>

namespace playheat {

void NearbyFaces::find(const Box& box, std::vector<const Face*>& faces) const {
  obstacles.caster.overlapping(box, found_);
  faces.resize(found_.size());
  std::ranges::transform(found_, faces.begin(), [&](uint32_t face) { return &obstacles.faces[face]; });
}

void NearbyFaces::pick(const NearbyFaces& wider, const Box& box) {
  const QuickBox wanted(box);
  faces_.resize(wider.faces_.size());
  // Without a branch, since which faces are near is unpredictable.
  size_t count = 0;
  for (const Face* face : wider.faces_) {
    faces_[count] = face;
    count += static_cast<size_t>(face->box.overlaps(wanted));
  }
  faces_.resize(count);
}

std::span<const Face* const> NearbyFaces::faces_for(Vec3 from, Vec3 to, float radius, float low, float high) const {
  // On a finely tessellated surface, searching the tree again is quicker than going through them all.
  constexpr size_t kMostListed = 256;
  if (faces_.size() <= kMostListed) return faces_;
  find(swept_box(from, to, radius, low, high), narrowed_);
  return narrowed_;
}

Footing NearbyFaces::footing(Vec3 p, float tolerance) const {
  Footing best;
  const QuickBox leg({raised(p, -tolerance), raised(p, tolerance)});
  for (const Face* face : faces_for(p, p, 0, -tolerance, tolerance)) {
    if (!face->box.overlaps(leg) || !face->walkable || !face->covers(p)) continue;
    const float height = face->height_at(p);
    if (std::abs(height - p.y) > tolerance) continue;
    if (height > best.height ||
        (height == best.height && std::tie(face->visible, face) > std::tie(best.face->visible, best.face)))
      best = {face, height};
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
  for (const Face* face : faces_for(from, to, radius, low, high)) {
    if (!face->box.overlaps(swept) || !face->blocks) continue;
    Triangle sheared = face->corners;
    for (Vec3& corner : sheared) corner.y -= dot(shear, corner - from);
    const Polygon slice = Polygon::slab_of(sheared, bottom, top, face->upright);
    if (!slice.empty() && slice.plan_touches(from, to, radius)) return false;
  }
  return true;
}

void NearbyFaces::slice(Vec3 feet, float reach) {
  const Box box = swept_box(feet, feet, reach + body.radius, body.knee, body.top);
  sides_.clear();
  wide_slices_.clear();
  size_t lane = Quad::size;
  const QuickBox swept(box);
  for (const Face* face : faces_for(box.low, box.high, 0, 0, 0)) {
    if (!face->box.overlaps(swept) || !face->blocks) continue;
    const Polygon slice = Polygon::slab_of(face->corners, box.low.y, box.high.y, face->upright);
    if (slice.size() > 2) wide_slices_.push_back(slice);
    for (int i = slice.size() == 2 ? 1 : 0; i < slice.size(); ++i, ++lane) {
      if (lane == Quad::size) {
        // Lanes that stay unused are far away.
        sides_.emplace_back().x.fill(1e15F);
        lane = 0;
      }
      const Vec3 from = slice[i], run = slice[i + 1 == slice.size() ? 0 : i + 1] - from;
      auto& [x, z, dx, dz, per_squared] = sides_.back();
      std::tie(x[lane], z[lane], dx[lane], dz[lane]) = std::tie(from.x, from.z, run.x, run.z);
      per_squared[lane] = 1 / std::max(run.x * run.x + run.z * run.z, 1e-20F);
    }
  }
}

Vec3 NearbyFaces::away_from_slices(Vec3 feet) const {
  // The least squared gap, and then the least offset, so that ties don't go by the order.
  std::tuple best(body.radius * body.radius, body.radius, 0.0F);
  for (const Sides& sides : sides_) {
    const auto load = [](const auto& lanes) { return Quad::load_aligned(lanes.data()); };
    const Quad x = feet.x - load(sides.x), z = feet.z - load(sides.z), dx = load(sides.dx), dz = load(sides.dz);
    const Quad along = lesser(greater((x * dx + z * dz) * load(sides.per_squared), Quad(0.0F)), Quad(1.0F));
    const Quad off_x = x - along * dx, off_z = z - along * dz, squared = off_x * off_x + off_z * off_z;
    for (uint64_t near = (squared <= Quad(std::get<0>(best))).mask(); near != 0; near &= near - 1) {
      const int lane = std::countr_zero(near);
      best = std::min(best, {squared.get(lane), off_x.get(lane), off_z.get(lane)});
    }
  }
  return {std::get<1>(best), 0, std::get<2>(best)};
}

std::optional<Vec3> NearbyFaces::freed(Vec3 feet, const Box& pen) const {
  for (int pushes = 0; pushes < 6; ++pushes) {
    if (std::ranges::any_of(wide_slices_, [&](const Polygon& slice) { return slice.plan_contains(feet); })) break;
    const Vec3 away = away_from_slices(feet);
    const float gap = length(away);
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

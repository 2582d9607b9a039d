// The kernels are flattened, because a function left out of line would be shared with objects that were compiled for
// another instruction set.
#pragma once

#include "geometry/kernels.h"
#include "geometry/trace_beam.h"

namespace playheat::bvh {

template <class Floats>
[[gnu::flatten]] Hit cast_ray(const Tree& tree, Vec3 origin, Vec3 direction, float reach) {
  const RayDirection along(direction);
  if (!(in_range(origin) && along.usable() && reach > 0)) return {reach};
  return Ray<Floats>(origin, along).nearest_hit(tree, 0, reach);
}

template <class Floats>
[[gnu::flatten]] bool cast_line(const Tree& tree, Vec3 origin, Vec3 direction, float reach, Blockers& recent) {
  const RayDirection along(direction);
  return in_range(origin) && along.usable() && reach > 0 && Ray<Floats>(origin, along).hits_any(tree, reach, recent);
}

template <class Floats>
[[gnu::flatten]] void cast_beam(const Tree& tree, const Packet& packet, const RayDirection& along, float reach,
                                float* distances, size_t stride) {
  Beam<Floats> beam(packet, along, reach);
  beam.trace(tree);
  for (size_t i = 0; i < packet.size; ++i) distances[packet.indices[i] * stride] = beam.distance(i);
}

template <class Floats>
consteval Kernels make_kernels(const char* name) {
  return {name, cast_ray<Floats>, cast_line<Floats>, cast_beam<Floats>};
}

}  // namespace playheat::bvh

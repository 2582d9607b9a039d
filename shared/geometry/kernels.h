#pragma once

#include <span>

#include "geometry/packet.h"
#include "geometry/ray_caster.h"
#include "geometry/ray_direction.h"

namespace playheat::bvh {

/// The inner loops, compiled once for each instruction set. All sets give the same bits.
struct Kernels {
  const char* name;
  Hit (*nearest)(const Tree& tree, Vec3 origin, Vec3 direction, float reach);
  bool (*any)(const Tree& tree, Vec3 origin, Vec3 direction, float reach, Blockers& recent);
  /// Writes each origin's distance at `stride` times its index.
  void (*beam)(const Tree& tree, const Packet& packet, const RayDirection& along, float reach, float* distances,
               size_t stride);

  /// As RayCaster::cast_fans.
  void cast_fans(const Tree& tree, std::span<const Vec3> origins, std::span<const Vec3> directions, float reach,
                 std::span<float> distances) const;
};

extern const Kernels kAvx2Kernels;

/// Those that this CPU can run, fastest last.
std::span<const Kernels> supported_kernels();

}  // namespace playheat::bvh

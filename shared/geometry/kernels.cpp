#include "geometry/make_kernels.h"

namespace playheat::bvh {

void Kernels::cast_fans(const Tree& tree, std::span<const Vec3> origins, std::span<const Vec3> directions, float reach,
                        std::span<float> distances) const {
  std::fill_n(distances.begin(), origins.size() * directions.size(), reach);
  if (!(reach > 0)) return;
  const std::vector<RayDirection> prepared(directions.begin(), directions.end());
  for (const Packet& packet : make_packets(origins)) {
    for (size_t i = 0; i < prepared.size(); ++i) {
      if (prepared[i].usable()) beam(tree, packet, prepared[i], reach, &distances[i], prepared.size());
    }
  }
}

std::span<const Kernels> supported_kernels() {
#if defined(__wasm_simd128__)
  static constexpr Kernels kKernels[] = {make_kernels<xsimd::batch<float, xsimd::wasm>>("simd128")};
  return kKernels;
#elif defined(__aarch64__)
  static constexpr Kernels kKernels[] = {make_kernels<xsimd::batch<float, xsimd::neon64>>("NEON")};
  return kKernels;
#else
  static const Kernels kKernels[] = {make_kernels<xsimd::batch<float, xsimd::sse2>>("SSE2"), kAvx2Kernels};
  static const size_t kSupported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") ? 2 : 1;
  return {kKernels, kSupported};
#endif
}

}  // namespace playheat::bvh

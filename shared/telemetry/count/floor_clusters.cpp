#include "telemetry/count/floor_clusters.h"

namespace playheat {

std::vector<uint32_t> cluster_floor(const Site& site) {
  const std::vector<Vec3>& points = site.floor.points;
  const float radius = 1.5F * site.player.height;
  std::vector<uint32_t> cluster_of(points.size(), kNoPoint), members;
  uint32_t clusters = 0;
  for (uint32_t seed = 0; seed < points.size(); ++seed) {
    if (cluster_of[seed] != kNoPoint) continue;
    cluster_of[seed] = clusters;
    members.assign(1, seed);
    for (size_t i = 0; i < members.size(); ++i) {
      for (const Edge& edge : site.graph.from(members[i])) {
        const bool close = edge.move == Move::walk && distance(points[edge.to], points[seed]) <= radius;
        if (!close || cluster_of[edge.to] != kNoPoint) continue;
        cluster_of[edge.to] = clusters;
        members.push_back(edge.to);
      }
    }
    ++clusters;
  }
  return cluster_of;
}

}  // namespace playheat

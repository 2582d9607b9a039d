#include "floor/search/main_area.h"

#include <set>

#include "base/parallel.h"
#include "floor/search/marker_links.h"
#include "floor/strong_components.h"

namespace playheat {
namespace {

constexpr size_t kProbes = 400;
constexpr size_t kMostAreas = 16;
/// Square metres. A larger face counts no more, or a backdrop would take every probe.
constexpr float kLargestFace = 150;

using Plane = std::array<int64_t, 4>;

struct Probe {
  Vec3 feet;
  float enclosure = 0;
  std::set<Plane> planes_seen;
  bool judged = false;
};

/// Spread over the walkable faces in proportion to their area.
std::vector<Vec3> probe_places(const Obstacles& obstacles) {
  const auto weight = [](const Face& face) {
    return face.walkable && face.visible ? std::min(std::abs(area_normal(face.corners).y) / 2, kLargestFace) : 0.0F;
  };
  double total = 0;
  for (const Face& face : obstacles.faces) total += weight(face);
  std::vector<Vec3> places;
  double owed = 0.5;
  for (const Face& face : obstacles.faces) {
    for (owed += total > 0 ? kProbes * weight(face) / total : 0; owed >= 1; --owed) {
      // The R2 sequence, folded into the triangle.
      const auto n = static_cast<float>(places.size() + 1);
      float u = std::fmod(n * 0.7548777F, 1.0F), v = std::fmod(n * 0.5698403F, 1.0F);
      if (u + v > 1) std::tie(u, v) = std::pair(1 - u, 1 - v);
      places.push_back(face.corners[0] * (1 - u - v) + face.corners[1] * u + face.corners[2] * v);
    }
  }
  return places;
}

/// The same for all triangles of one flat surface, however they are wound.
Plane plane_of(const Triangle& triangle) {
  Vec3 normal = normalised(area_normal(triangle));
  if (dot(normal, {0.31F, 0.83F, 0.47F}) < 0) normal = -normal;
  const auto rounded = [](float value) { return static_cast<int64_t>(std::floor(7.3F * value + 0.37F)); };
  return {rounded(normal.x), rounded(normal.y), rounded(normal.z), rounded(dot(normal, triangle[0]))};
}

Probe probe_at(const Obstacles& obstacles, Vec3 feet) {
  constexpr int kRays = 48;
  constexpr float kAnyDistance = 1e5F;
  constexpr std::array kRises{0.01F, 0.15F, 0.7F};
  Probe probe{feet};
  for (int i = 0; i < kRays; ++i) {
    const float turn = 2.3999632F * static_cast<float>(i);
    const Vec3 direction = normalised(Vec3{std::cos(turn), kRises[i % kRises.size()], std::sin(turn)});
    const Hit hit = obstacles.caster.cast(raised(feet, obstacles.body.knee), direction, kAnyDistance);
    if (!hit || !obstacles.faces[hit.triangle].visible) continue;
    probe.enclosure += 1.0F / kRays;
    probe.planes_seen.insert(plane_of(obstacles.faces[hit.triangle].corners));
  }
  return probe;
}

/// How much there is to see. The inside of a plain block shows four walls and a lid, so those count for next to
/// nothing: only enough for a bare room to beat its own roof.
float variety(size_t planes_seen, float enclosure) {
  return std::max(static_cast<float>(planes_seen) - (enclosure > 0.9F ? 5.0F : 0.0F), 0.02F);
}

float score(std::span<const Probe* const> probes, float area) {
  std::set<Plane> planes;
  float enclosure = 0;
  const auto share = static_cast<float>(probes.size());
  for (const Probe* probe : probes) {
    planes.insert(probe->planes_seen.begin(), probe->planes_seen.end());
    enclosure += probe->enclosure / share;
  }
  return std::sqrt(share * std::sqrt(area)) * (0.1F + enclosure) * variety(planes.size(), enclosure);
}

/// Areas within which every spot can be reached from every other. Each is found once, however many roofs drop into it.
class Areas {
 public:
  Areas(const Ground& ground, Explorer& explorer) : ground_(ground), explorer_(explorer) {}

  uint32_t of(uint32_t spot) {
    // Nothing that was reached before leads to a new spot, so new spots form areas of their own.
    const std::vector<uint32_t> fresh = explorer_.reach_new(spot);
    const Graph graph = explorer_.graph_of(fresh);
    const std::vector<uint32_t> component = strong_components(graph, graph.reversed());
    area_of_.resize(ground_.spots.size(), kNoPoint);
    sizes_.resize(ground_.spots.size());
    for (size_t i = 0; i < fresh.size(); ++i) {
      area_of_[fresh[i]] = fresh[component[i]];
      sizes_[fresh[component[i]]] += ground_.spots[fresh[i]].area;
    }
    return area_of_[spot];
  }

  bool holds(uint32_t area, uint32_t spot) const { return area_of_[spot] == area; }
  float size_of(uint32_t area) const { return sizes_[area]; }

 private:
  const Ground& ground_;
  Explorer& explorer_;
  std::vector<uint32_t> area_of_;  ///< An area is known by one of its spots.
  std::vector<float> sizes_;
};

}  // namespace

uint32_t main_area(Ground& ground, Explorer& explorer, std::span<const uint32_t> marked) {
  const Obstacles& obstacles = ground.obstacles;
  const Body& body = obstacles.body;
  std::vector<Probe> probes;
  for (const uint32_t spot : marked) probes.push_back({ground.spots[spot].feet});
  for (const Vec3 place : marked.empty() ? probe_places(obstacles) : std::vector<Vec3>{}) {
    if (obstacles.in_line(raised(place, body.skin), raised(place, body.top))) probes.push_back({place});
  }
  parallel_for(probes.size(), [&](size_t i) { probes[i] = probe_at(obstacles, probes[i].feet); });
  std::ranges::stable_sort(probes, std::greater{},
                           [](const Probe& probe) { return variety(probe.planes_seen.size(), probe.enclosure); });

  std::pair best(0.0F, kNoPoint);
  Areas areas(ground, explorer);
  size_t scored = 0;
  for (Probe& first : probes) {
    // With nothing in sight, it is a roof or a backdrop, which may be endless.
    if (first.judged || (first.planes_seen.empty() && best.first > 0)) continue;
    const uint32_t start = spot_beneath(ground, first.feet);
    if (start == kNoPoint) continue;
    const uint32_t own = areas.of(start);
    std::vector<const Probe*> members;
    for (Probe& probe : probes) {
      const auto stands_inside = [&](uint32_t spot) {
        return areas.holds(own, spot) && std::abs(ground.spots[spot].feet.y - probe.feet.y) < body.top;
      };
      if (&probe != &first &&
          (probe.judged || std::ranges::none_of(ground.spots_near(probe.feet, 0.75F * body.spacing), stands_inside)))
        continue;
      probe.judged = true;
      members.push_back(&probe);
    }
    if (const float merit = score(members, areas.size_of(own)); merit > best.first) best = {merit, start};
    if (members.size() > 1 && ++scored == kMostAreas) break;
  }
  return best.second;
}

}  // namespace playheat

#include "floor/travel_time.h"

#include <bit>
#include <utility>

#include "base/vec.h"

namespace playheat {

// Delta-stepping (Meyer and Sanders 2003): points wait in buckets about a step wide, which saves sorting them.
std::vector<float> travel_seconds(const Graph& graph, std::span<const uint32_t> sources) {
  std::vector<float> seconds(graph.size(), kInfinity);
  float width = kInfinity;
  for (uint32_t point = 0; point < graph.size(); point += graph.size() / 16 + 1) {
    for (const Edge& edge : graph.from(point)) width = std::min(width, 2 * edge.seconds);
  }
  // Times past the last bucket share it, which is slow but still right.
  constexpr float kLastBucket = 1 << 20;
  struct Arrival {
    uint32_t point;
    float seconds;
  };
  std::vector<std::vector<Arrival>> buckets(1);
  std::vector<Arrival> leaving, arriving;
  for (const uint32_t source : sources) buckets[0].push_back({source, seconds[source] = 0});
  for (size_t now = 0; now < buckets.size(); ++now) {
    while (!buckets[now].empty()) {
      leaving = std::exchange(buckets[now], {});
      size_t count = 0;
      for (const Arrival from : leaving) {
        if (from.seconds > seconds[from.point]) continue;
        const std::span<const Edge> edges = graph.from(from.point);
        if (count + edges.size() > arriving.size()) arriving.resize(count + edges.size());
        // Without a branch, since which edges are quicker is unpredictable. Choosing between floats would take one.
        for (const Edge& edge : edges) {
          const float time = from.seconds + edge.seconds;
          const auto offered = std::bit_cast<uint32_t>(time), known = std::bit_cast<uint32_t>(seconds[edge.to]);
          arriving[count] = {edge.to, time};
          count += static_cast<size_t>(offered < known);
          seconds[edge.to] = std::bit_cast<float>(std::min(known, offered));
        }
      }
      for (const Arrival arrival : std::span(arriving).first(count)) {
        if (arrival.seconds > seconds[arrival.point]) continue;
        const auto bucket = static_cast<size_t>(std::min(arrival.seconds / width, kLastBucket));
        if (bucket >= buckets.size()) buckets.resize(bucket + 1);
        buckets[bucket].push_back(arrival);
      }
    }
  }
  return seconds;
}

}  // namespace playheat

#include "floor/locks.h"

#include "base/text.h"
#include "floor/collision/zones.h"
#include "level/names.h"

namespace playheat {
namespace {

std::string stem_of(std::string_view name, bool with_numbers) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [&](const std::string& word) {
    return mentions(word, " door gate lock locked key keycard card item pickup sm bp ") ||
           (!with_numbers && word[0] >= '0' && word[0] <= '9');
  });
  return joined(words, " ");
}

std::vector<size_t> keys_to(std::span<const Marker> markers, const Marker& lock) {
  const auto keys_where = [&](auto&& fits) {
    std::vector<size_t> keys;
    for (size_t i = 0; i < markers.size(); ++i) {
      if (markers[i].kind == MarkerKind::key && fits(markers[i].name)) keys.push_back(i);
    }
    return keys;
  };
  for (const bool with_numbers : {true, false}) {
    const std::string stem = stem_of(lock.name, with_numbers);
    auto keys = keys_where([&](std::string_view key) { return stem_of(key, with_numbers) == stem; });
    if (!keys.empty()) return keys;
  }
  const bool nameless = stem_of(lock.name, false).empty();
  return keys_where([&](std::string_view key) { return nameless || stem_of(key, false).empty(); });
}

}  // namespace

std::vector<Lock> find_locks(const Site& site) {
  const std::vector<Marker>& markers = site.level.markers;
  const Zones zones(site.level);
  std::vector<Lock> locks;
  std::vector<uint32_t> near;
  for (size_t i = 0; i < markers.size(); ++i) {
    if (markers[i].kind != MarkerKind::lock) continue;
    Lock& lock = locks.emplace_back(Lock{i, keys_to(markers, markers[i])});
    // Grown to where the feet are of a body that touches it.
    Box box = zones.box_of(site.level.frame, markers[i]);
    box.low = box.low - Vec3{site.player.radius, site.player.crouch_height, site.player.radius};
    box.high = box.high + Vec3{site.player.radius, site.player.step_height / 4, site.player.radius};
    // Far enough for a jump.
    const float reach = length(box.size()) / 2 + 6 * site.player.height;
    site.index.near(zones.unaligned(box.centre()), {reach, reach, reach}, near);
    for (const uint32_t point : near) {
      for (const Edge& edge : site.graph.from(point)) {
        if (edge.move != Move::teleport &&
            crosses(box, zones.aligned(site.floor.points[point]), zones.aligned(site.floor.points[edge.to])))
          lock.crossings.emplace_back(point, edge.to);
      }
    }
    std::ranges::sort(lock.crossings);
  }
  return locks;
}

Graph with_shut(const Graph& graph, std::span<const Lock> shut) {
  std::vector<std::pair<uint32_t, uint32_t>> barred;
  for (const Lock& lock : shut) barred.insert(barred.end(), lock.crossings.begin(), lock.crossings.end());
  std::ranges::sort(barred);
  std::vector<Link> links;
  links.reserve(graph.edge_count());
  for (uint32_t point = 0; point < graph.size(); ++point) {
    for (const Edge& edge : graph.from(point)) {
      if (!std::ranges::binary_search(barred, std::pair(point, edge.to))) links.push_back({point, edge});
    }
  }
  return {graph.size(), links};
}

}  // namespace playheat

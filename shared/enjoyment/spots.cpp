#include "enjoyment/spots.h"

#include <map>

#include "base/disjoint_sets.h"
#include "base/statistics.h"

namespace playheat {
namespace {

/// In player heights: about the stretch of floor that one mark speaks of, and that one stroke of paint covers.
constexpr float kPieceWidth = 5, kStrokeWidth = 4;
/// Anyone may give this many likes, and as many dislikes, at full weight; or twice as many as the median tester.
constexpr double kOrdinaryCount = 6;

std::array<float, 3> cell_of(Vec3 at, float width) {
  return {std::floor(at.x / width), std::floor(at.y / width), std::floor(at.z / width)};
}

/// A dab counts as one mark, and a larger patch as one for each piece's worth of floor.
void add_patch(const Site& site, std::span<const uint32_t> points, JudgedSpot spot, std::vector<JudgedSpot>& spots) {
  const float height = site.player.height, width = kPieceWidth * height;
  std::map<std::array<float, 3>, std::vector<Visit>> pieces;
  float area = 0;
  for (const uint32_t point : points) {
    pieces[cell_of(site.floor.points[point], width)].push_back({point, site.floor.areas[point]});
    area += site.floor.areas[point];
  }
  const float weight = std::max(std::min(area / (height * height), 1.0F), area / (width * width));
  for (auto& [cell, visits] : pieces) {
    spot.weight = 0;
    for (const Visit& visit : visits) spot.weight += weight * visit.seconds / area;
    spots.push_back(spot);
    spots.back().visits = std::move(visits);
  }
}

void add_painting(const Site& site, const Painting& painting, JudgedSpot spot, std::vector<JudgedSpot>& spots) {
  const std::vector<uint32_t>& walks = site.floor.walks;
  DisjointSets patches(site.floor.size());
  for (size_t i = 0; i < walks.size(); i += 2) {
    if (painting.classes[walks[i]] == painting.classes[walks[i + 1]]) patches.join(walks[i], walks[i + 1]);
  }
  // One stroke of a brush may fall on both sides of a ledge or a wall.
  const float width = kStrokeWidth * site.player.height;
  for (const float shift : {0.0F, width / 2}) {
    std::map<std::pair<std::array<float, 3>, int8_t>, uint32_t> firsts;
    for (uint32_t point = 0; point < site.floor.size(); ++point) {
      if (painting.classes[point] == 0) continue;
      const auto cell = cell_of(site.floor.points[point] + Vec3{shift, shift, shift}, width);
      patches.join(point, firsts.try_emplace({cell, painting.classes[point]}, point).first->second);
    }
  }
  for (const auto& points : patches.groups([&](uint32_t point) { return painting.classes[point] != 0; })) {
    spot.act = static_cast<uint32_t>(spots.size());
    spot.sign = painting.classes[points.front()];
    add_patch(site, points, spot, spots);
  }
}

void even_out_testers(std::span<JudgedSpot> spots) {
  std::map<std::pair<uint32_t, float>, double> totals;
  for (const JudgedSpot& spot : spots) totals[{spot.tester, spot.sign}] += spot.weight;
  if (totals.empty()) return;
  std::vector<double> all;
  all.reserve(totals.size());
  for (const auto& [key, total] : totals) all.push_back(total);
  const double most = std::max(kOrdinaryCount, 2 * quantile(all, 0.5));
  for (JudgedSpot& spot : spots)
    spot.weight *= static_cast<float>(std::min(1.0, most / totals[{spot.tester, spot.sign}]));
}

}  // namespace

uint32_t tester_of(const Study& study, const Playthrough& playthrough) {
  return playthrough.player.value_or(study.players.size() + playthrough.match);
}

std::vector<JudgedSpot> gather_spots(const TrainingSet& set) {
  const Study& study = set.study;
  std::vector<JudgedSpot> spots;
  for (uint32_t i = 0; i < study.playthroughs.size(); ++i) {
    const Playthrough& playthrough = study.playthroughs[i];
    for (const MarkedMoment& mark : set.plays[i].marks) {
      spots.push_back({OpinionKind::feelings, playthrough.map, i, tester_of(study, playthrough),
                       static_cast<uint32_t>(spots.size()), mark.value > 0 ? 1.0F : -1.0F,
                       std::sqrt(std::abs(mark.value)), mark.visits});
    }
  }
  const size_t marks = spots.size();
  std::map<std::string_view, uint32_t> testers;
  for (uint32_t i = 0; i < study.players.size(); ++i) testers.emplace(study.players[i], i);
  for (uint32_t map = 0; map < set.paintings.size() && study.learns_paintings; ++map) {
    for (uint32_t i = 0; i < set.paintings[map].size(); ++i) {
      const Painting& painting = set.paintings[map][i];
      const uint32_t tester =
          testers.try_emplace(painting.painter, testers.size() + study.playthroughs.size()).first->second;
      add_painting(set.sites[map], painting, {OpinionKind::paintings, map, i, tester}, spots);
    }
  }
  even_out_testers(std::span(spots).first(marks));
  even_out_testers(std::span(spots).subspan(marks));
  return spots;
}

}  // namespace playheat

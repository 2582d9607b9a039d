#include "evaluation/regions.h"

#include <numeric>

#include "base/lists.h"
#include "base/statistics.h"
#include "base/text.h"
#include "features/catalogue.h"
#include "floor/analysis/dead_ends.h"
#include "floor/analysis/named_areas.h"

namespace playheat {
namespace {

constexpr size_t kMostExtremes = 4, kMostOfAKind = 12;
/// Of the floor, at each end of the enjoyment layer.
constexpr double kExtremeShare = 0.12;

double mean_over(std::span<const uint32_t> points, const FloorPlan& floor, std::span<const float> values) {
  double sum = 0, area = 0;
  for (const uint32_t point : points) {
    sum += floor.areas[point] * values[point];
    area += floor.areas[point];
  }
  return sum / area;
}

/// The two commonest reasons among the points that push the same way.
std::string main_reasons(const Reasons& reasons, std::span<const uint32_t> points, bool raising) {
  if (reasons.codes.empty()) return "";
  std::vector<size_t> votes(reasons.phrases.size());
  for (const uint32_t point : points) {
    for (size_t i = 0; i < Reasons::kPerPoint; ++i) {
      const uint8_t code = reasons.codes[point * Reasons::kPerPoint + i];
      if (code != Reasons::kNone && (code % 2 == 1) == raising) votes[code / 2] += Reasons::kPerPoint - i;
    }
  }
  std::vector<std::string> phrases;
  for (auto most = std::ranges::max_element(votes); phrases.size() < 2 && *most > points.size() / 2;
       most = std::ranges::max_element(votes)) {
    const std::string& phrase = reasons.phrases[most - votes.begin()];
    if (phrases.empty() || !phrases_clash(phrases[0], phrase)) phrases.push_back(phrase);
    *most = 0;
  }
  return joined(phrases, "; ");
}

Region region_of(RegionKind kind, std::span<const uint32_t> points, const Evaluation& evaluation,
                 std::string description) {
  const Patch patch = patch_of(points, evaluation.floor.points, evaluation.floor.areas);
  return {kind, patch.centre, patch.area,
          static_cast<float>(mean_over(points, evaluation.floor, evaluation.layers.front().values)),
          std::move(description)};
}

void add_extremes(Evaluation& evaluation, RegionKind kind) {
  const std::vector<float>& heat = evaluation.layers.front().values;
  const bool best = kind == RegionKind::best;
  const double cut = quantile({heat.begin(), heat.end()}, best ? 1 - kExtremeShare : kExtremeShare);
  std::vector<Region> regions;
  for (const auto& points : walkable_groups(
           evaluation.floor, [&](uint32_t point) { return best ? heat[point] > cut : heat[point] < cut; })) {
    Region region = region_of(kind, points, evaluation, main_reasons(evaluation.reasons, points, best));
    if (region.area >= 2 * evaluation.player.height * evaluation.player.height) regions.push_back(std::move(region));
  }
  std::ranges::stable_sort(regions, {}, [&](const Region& region) { return best ? -region.value : region.value; });
  std::ranges::move(std::span(regions).first(std::min(regions.size(), kMostExtremes)),
                    std::back_inserter(evaluation.regions));
}

/// Lists the largest. Returns the area of them all.
double add_largest(Evaluation& evaluation, std::vector<Region> regions) {
  std::ranges::stable_sort(regions, std::greater{}, &Region::area);
  double area = 0;
  for (const Region& region : regions) area += region.area;
  std::ranges::move(std::span(regions).first(std::min(regions.size(), kMostOfAKind)),
                    std::back_inserter(evaluation.regions));
  return area;
}

void add_patches(Evaluation& evaluation, RegionKind kind, std::span<const Patch> patches, const std::string& title,
                 const std::string& what) {
  std::vector<Region> regions;
  for (const Patch& patch : patches) {
    const float value = kind == RegionKind::trap ? evaluation.layers.front().values[patch.middle] : 0;
    regions.push_back({kind, patch.centre, patch.area, value, text("Floor that ", what)});
  }
  const double area = add_largest(evaluation, regions);
  evaluation.figures.push_back({text(name_of(kind), "_area"), title, "m²", text("Floor that ", what, '.'), area});
}

}  // namespace

void add_regions(Evaluation& evaluation, const Site& site) {
  const std::vector<float>& areas = site.floor.areas;
  evaluation.figures.push_back({"floor_area", "Floor area", "m²", "The floor that players can reach.",
                                std::accumulate(areas.begin(), areas.end(), 0.0)});
  if (evaluation.card.held_out.beats_chance) {
    add_extremes(evaluation, RegionKind::best);
    add_extremes(evaluation, RegionKind::worst);
  }
  std::vector<Region> ends;
  const auto floors = recall(site.memo, [&] { return dead_ends(site); });
  for (const auto& points : *floors)
    ends.push_back(region_of(RegionKind::dead_end, points, evaluation, "One narrow way in and out"));
  evaluation.figures.push_back({"dead_end_area", "Dead ends", "m²", "Floor with only one narrow way in and out.",
                                add_largest(evaluation, ends)});
  add_patches(evaluation, RegionKind::trap, site.traps, "Traps", "players can enter but not leave");
  add_patches(evaluation, RegionKind::unreachable, site.unreachable, "Unreachable floor", "players cannot reach");
}

void add_area_rows(Evaluation& evaluation, const Site& site) {
  const FloorPlan& floor = site.floor;
  const std::vector<float>& traffic = evaluation.layer("traffic")->values;
  const auto time_in = [&](std::span<const uint32_t> points, const Layer* times = nullptr) {
    double sum = 1e-30;
    for (const uint32_t point : points) {
      if (!times || !std::isnan(times->values[point]))
        sum += floor.areas[point] * traffic[point] * (times ? times->values[point] : 1);
    }
    return static_cast<float>(sum);
  };
  const float whole = time_in(indices(floor.size()));
  for (const auto& [name, points] : NamedAreas(site).floors(floor)) {
    if (points.empty()) continue;
    const Region region = region_of(RegionKind::best, points, evaluation, name);
    AreaRow row{name, region.centre, region.area, time_in(points) / whole, std::nullopt, region.value};
    if (const Layer* kills = evaluation.layer("kills")) row.kills = time_in(points, kills) / time_in(points);
    evaluation.areas.push_back(std::move(row));
  }
}

}  // namespace playheat

#include "floor/search/floor_search.h"

#include "floor/search/main_area.h"

namespace playheat {
namespace {

/// A floor is made as fine as it can be with no more points than this.
constexpr double kPointBudget = 130'000;

/// About how many points the floor that `search` found would have with another limit on its cells.
double points_with(uint8_t coarsest, SearchPass& search) {
  const double spacing = search.ground.obstacles.body.spacing;
  double points = 0;
  for (const uint32_t index : search.reached) {
    const Spot& spot = search.ground.spots[index];
    const int coarseness =
        coarsest > 0 ? std::min(coarsest, spot.cell.coarseness)
        : spot.cell.coarseness == 0 || search.ground.sizes.is_built_up(TileId::of(spot.cell.x, spot.cell.z)) ? 0
                                                                                                             : 1;
    points += std::max(spot.area / (spacing * spacing * (1 << 2 * coarseness)), 1.0);
    if (points > kPointBudget) break;
  }
  return points;
}

}  // namespace

SearchPass::SearchPass(const Obstacles& obstacles, const Level& level, uint8_t widest, const SearchPass* earlier,
                       const Box& change, const Progress& progress)
    : coarsest(widest),
      ground(obstacles, level, widest, {earlier != nullptr ? &earlier->ground : nullptr, change}),
      placed(place_markers(ground, level)),
      explorer(ground, placed.links, earlier != nullptr ? &earlier->explorer : nullptr, progress) {
  std::vector<uint32_t> starts, marked;
  for (size_t i = 0; i < placed.spots.size(); ++i) {
    if (placed.spots[i] != kNoPoint)
      (level.markers[i].kind == MarkerKind::spawn ? starts : marked).push_back(placed.spots[i]);
  }
  has_spawns = !starts.empty();
  if (!has_spawns) starts = {main_area(ground, explorer, marked)};
  if (starts.front() != kNoPoint) reached = explorer.reach(starts);
}

FloorSearch::FloorSearch(std::shared_ptr<const Obstacles> world, const Level& level, const FloorSearch* earlier,
                         const Progress& progress)
    : obstacles(std::move(world)) {
  const std::optional<Box> change = earlier == nullptr                ? std::nullopt
                                    : earlier->obstacles == obstacles ? Box{}
                                                                      : change_between(*earlier->obstacles, *obstacles);
  const auto search = [&](uint8_t coarsest) -> SearchPass& {
    const SearchPass* before = nullptr;
    for (size_t i = 0; change && i < earlier->passes.size(); ++i) {
      if (earlier->passes[i]->coarsest == coarsest) before = earlier->passes[i].get();
    }
    return *passes.emplace_back(
        std::make_unique<SearchPass>(*obstacles, level, coarsest, before, change.value_or(Box{}), progress));
  };
  if (!may_be_large(level, obstacles->body.player)) {
    search(0);
    return;
  }
  SearchPass& first = search(kCoarsest);
  // A draft is meant to be coarse.
  if (obstacles->body.spacing > Body(obstacles->body.player).spacing) return;
  uint8_t coarsest = 0;
  while (coarsest < kCoarsest && points_with(coarsest, first) > kPointBudget) ++coarsest;
  if (coarsest == 0 ||
      (coarsest < kCoarsest && points_with(coarsest, first) > 1.5 * static_cast<double>(first.reached.size())))
    search(coarsest);
}

bool may_be_large(const Level& level, const Player& player) {
  const Body body(player);
  double area = 0;
  for (size_t i = 0; i < level.surfaces.size(); ++i) {
    const Vec3 normal = area_normal(level.mesh.triangle(i));
    if (level.surfaces[i] != Surface::decoration && level.surfaces[i] != Surface::sky && body.can_stand_on(normal))
      area += std::abs(normal.y) / 2;
  }
  // Ceilings and roofs count too, so a level has more of it than floor.
  return area > 1.5 * kPointBudget * body.spacing * body.spacing;
}

}  // namespace playheat

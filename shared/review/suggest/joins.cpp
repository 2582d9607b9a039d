#include "base/text.h"
#include "review/suggest/edit.h"

namespace playheat::review {
namespace {

// In player heights.
constexpr float kDoorWidth = 1.1F, kDoorHeight = 1.4F, kWidestGap = 14, kApart = 2.5F;

struct Gap {
  float cost;
  Vec3 low, high;

  int axis() const { return std::abs(high.x - low.x) > std::abs(high.z - low.z) ? 0 : 2; }
};

/// Where the floor ends, each with a cost for being in a corner.
std::vector<std::pair<Vec3, float>> rim_of(const Site& site, const std::function<bool(uint32_t)>& chosen) {
  constexpr size_t kMost = 3000;
  std::vector<std::pair<Vec3, float>> rim, few;
  for (uint32_t point = 0; point < site.floor.size(); ++point) {
    const auto walks = std::ranges::count(site.graph.from(point), Move::walk, &Edge::move);
    if (walks < 8 && chosen(point)) rim.emplace_back(site.floor.points[point], walks == 5 ? 0 : site.player.height / 2);
  }
  for (size_t i = 0; i < rim.size(); i += rim.size() / kMost + 1) few.push_back(rim[i]);
  return few;
}

/// From one side of the gap to the other, between two heights above its higher end.
Addition spanning(MarkerKind kind, const Gap& gap, float width, float bottom, float top) {
  Box box;
  for (const Vec3 end : {gap.low, gap.high}) box.add(Vec3{end.x, gap.high.y, end.z});
  Vec3 aside;
  aside[2 - gap.axis()] = width / 2;
  return {kind, raised(box.low - aside, bottom), raised(box.high + aside, top)};
}

/// Blocks that descend from the higher end, out over the lower floor.
std::vector<Addition> steps_down(const Site& site, const Gap& gap, float riser, float tread) {
  const int axis = gap.axis();
  const float rise = gap.high.y - gap.low.y, count = std::ceil(rise / riser);
  Vec3 way, aside;
  way[axis] = gap.low[axis] > gap.high[axis] ? 1 : -1;
  aside[2 - axis] = 0.5F * site.player.height;
  const Vec3 wall = gap.low - way * site.floor.spacing;
  std::vector<Addition> steps;
  for (int i = 1; static_cast<float>(i) < count; ++i) {
    const auto step = static_cast<float>(i);
    steps.push_back({MarkerKind::block, wall - aside + way * (i == 1 ? 0 : step * tread),
                     raised(wall + aside + way * ((step + 1) * tread), rise * (1 - step / count))});
  }
  return steps;
}

Edits joins_across(const Site& site, const Gap& gap) {
  const Player& player = site.player;
  const float height = player.height, rise = gap.high.y - gap.low.y, width = ground_distance(gap.low, gap.high);
  const Vec3 chest = raised(gap.high, height / 2), over{gap.low.x, chest.y, gap.low.z};
  if (width < player.radius || site.sight.blocked(raised(gap.low, height / 4), over)) return {};
  const Addition opening = spanning(MarkerKind::opening, gap, kDoorWidth * height, 0, kDoorHeight * height);
  const Addition bridge = spanning(MarkerKind::block, gap, kDoorWidth * height, -0.15F * height, 0);
  const Edit cut{text("cut an opening through ", metres(std::max(width - 2 * player.radius, 0.1F)), " of wall"),
                 {opening}};
  const Edit laid{text("bridge a gap of ", metres(width)), {bridge}};
  const bool walled = site.sight.blocked(over, chest);
  // A wall may be invisible, and there may be a gap behind one.
  if (rise <= std::max(player.jump_height, player.step_height)) {
    if (walled) return {cut, {"cut an opening, and lay a floor through it", {opening, bridge}}};
    return {laid, cut};
  }

  Edits climbs{{text("add a ladder ", metres(rise), " high"), {{MarkerKind::ladder, gap.low, gap.high}}}};
  constexpr float kMostSteps = 16;
  for (const auto& [riser, tread, words] :
       {std::tuple(0.95F * player.step_height, 0.25F * height, "steps"),
        std::tuple(0.9F * player.jump_height, 0.5F * height, "blocks to jump up")}) {
    if (rise > kMostSteps * riser) continue;
    const std::vector<Addition> steps = steps_down(site, gap, riser, tread);
    const Vec3 foot{steps.back().to.x, gap.low.y, steps.back().to.z};
    if (site.index.nearest(foot, {site.floor.spacing / 2, riser, riser}) == kNoPoint) continue;
    climbs.push_back({text("add ", words, ", ", metres(rise), " high"), steps});
    break;
  }
  for (Edit& climb : climbs) {
    if (!walled && width < 2 * height) continue;
    climb.summary = text(walled ? cut.summary : laid.summary, ", and ", climb.summary);
    climb.added.insert(climb.added.begin(), walled ? opening : bridge);
  }
  return climbs;
}

}  // namespace

Edits joins_between(const Site& site, const std::function<bool(uint32_t)>& from,
                    const std::function<bool(uint32_t)>& to, Vec3 focus) {
  constexpr size_t kMostPlaces = 4;
  const float height = site.player.height;
  const auto ends = rim_of(site, to);
  std::vector<Gap> gaps;
  for (const auto& [start, own_cost] : rim_of(site, from)) {
    Gap best{kInfinity};
    for (const auto& [end, cost] : ends) {
      // Boxes lie along the axes, so a slanting gap counts as wider. Floor straight above or below is no use.
      const float across = std::abs(end.x - start.x) + std::abs(end.z - start.z);
      if (across < site.player.radius || across > kWidestGap * height) continue;
      const float total = across + 0.6F * std::abs(end.y - start.y) + cost + own_cost + 0.05F * distance(start, focus);
      if (total < best.cost) best = end.y < start.y ? Gap{total, end, start} : Gap{total, start, end};
    }
    if (best.cost < kInfinity) gaps.push_back(best);
  }
  std::ranges::stable_sort(gaps, {}, &Gap::cost);
  Edits edits, fallbacks;
  std::vector<Vec3> used;
  for (const Gap& gap : gaps) {
    if (used.size() == kMostPlaces) break;
    if (std::ranges::any_of(used, [&](Vec3 other) { return distance(other, gap.low) < kApart * height; })) continue;
    Edits own = joins_across(site, gap);
    if (own.empty()) continue;
    used.push_back(gap.low);
    for (Edit& edit : own) {
      const bool is_choice = &edit == own.data() || gap.high.y - gap.low.y > site.player.jump_height;
      (is_choice ? edits : fallbacks).push_back(std::move(edit));
    }
  }
  std::ranges::move(fallbacks, std::back_inserter(edits));
  return edits;
}

}  // namespace playheat::review

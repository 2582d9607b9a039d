#include "floor/search/marker_links.h"

namespace playheat {
namespace {

constexpr float kLongestFall = 100;

std::vector<uint32_t> spots_within_reach(Ground& ground, Vec3 place, float below, float above) {
  ground.prepare({&place, 1});
  std::vector<uint32_t> spots = ground.spots_near(place, kLinkReach);
  std::erase_if(spots, [&](uint32_t spot) {
    const float rise = ground.spots[spot].feet.y - place.y;
    return rise > above || rise < -below;
  });
  return spots;
}

/// The closest, and on this side of any wall if there is a choice.
uint32_t best_spot(const Ground& ground, Vec3 place, std::span<const uint32_t> spots) {
  const float knee = ground.obstacles.body.knee;
  std::pair best(kInfinity, kNoPoint);
  for (const uint32_t spot : spots) {
    const Vec3 feet = ground.spots[spot].feet;
    const bool walled_off = !ground.obstacles.in_line(raised(place, knee), raised(feet, knee));
    best = std::min(best, {distance(place, feet) + (walled_off ? 2 * kLinkReach : 0), spot});
  }
  return best.second;
}

/// Where something let go at `place` comes to rest. Markers are often sunk a little into the floor.
Vec3 dropped(const Ground& ground, Vec3 place) {
  const Body& body = ground.obstacles.body;
  const Vec3 start = raised(place, body.step);
  const Hit hit = ground.obstacles.caster.cast(start, {0, -1, 0}, kLongestFall);
  // A body is too wide to fall through a grating.
  for (const Vec3 aside : {Vec3{1, 0, 1}, Vec3{1, 0, -1}, Vec3{-1, 0, 1}, Vec3{-1, 0, -1}}) {
    const float fall =
        ground.obstacles.caster.cast(start + aside * (0.3F * body.radius), {0, -1, 0}, kLongestFall).distance;
    if (fall < hit.distance - body.top) return raised(start, -fall);
  }
  return hit ? raised(start, -hit.distance) : place;
}

/// The floor at one end of a link: level with it if there is any, as at the top of a ladder, or else below it.
struct LinkEnd {
  uint32_t hub = kNoPoint;
  std::vector<uint32_t> entries;
};

LinkEnd link_end(Ground& ground, Vec3 place) {
  const Body& body = ground.obstacles.body;
  LinkEnd end{.entries = spots_within_reach(ground, place, body.player.height, body.top)};
  if (end.entries.empty()) {
    place = dropped(ground, place);
    end.entries = spots_within_reach(ground, place, body.top, body.top);
  }
  end.hub = best_spot(ground, place, end.entries);
  return end;
}

void connect(const Ground& ground, const LinkEnd& from, uint32_t to, float seconds, Move move,
             std::vector<Link>& links) {
  for (const uint32_t entry : from.entries) {
    const float approach =
        distance(ground.spots[entry].feet, ground.spots[from.hub].feet) / ground.obstacles.body.player.speed;
    // Dearer than walking to the hub, so that routes go through the middle when they can.
    if (entry != to) links.push_back({entry, {to, 2 * approach + seconds + 0.05F, move}});
  }
}

struct Landing {
  float cost;
  uint32_t spot;
  float seconds;
};

/// Where a player thrown from `pad` over `apex` can come down, steering a little, best first.
std::vector<Landing> landings(Ground& ground, Vec3 pad, Vec3 apex) {
  const Body& body = ground.obstacles.body;
  const auto fall_seconds = [&](float height) { return std::sqrt(2 * std::max(height, 0.0F) / body.player.gravity); };
  const float rising = fall_seconds(std::max(apex.y - pad.y, body.step));
  const Vec3 drift = Vec3{apex.x - pad.x, 0, apex.z - pad.z} / rising;
  std::vector<uint32_t> spots;
  for (int i = 0; i <= 6; ++i) {
    const Vec3 place = apex + drift * (0.25F * static_cast<float>(i) * rising);
    ground.prepare({&place, 1});
    std::ranges::copy(ground.spots_near(place, 0.6F * ground.tile_width()), std::back_inserter(spots));
  }
  std::ranges::sort(spots);
  spots.erase(std::ranges::unique(spots).begin(), spots.end());

  std::vector<Landing> found;
  for (const uint32_t spot : spots) {
    const Vec3 feet = ground.spots[spot].feet;
    if (feet.y > apex.y + body.step || distance(feet, pad) < 2 * kLinkReach) continue;
    const float falling = fall_seconds(apex.y - feet.y);
    const float swerve = ground_distance(feet, apex + drift * falling);
    if (swerve > kLinkReach + 0.3F * body.player.speed * (rising + falling)) continue;
    const Vec3 start = raised(apex, body.knee), above{feet.x, (apex.y + feet.y) / 2 + body.top, feet.z};
    if (!ground.obstacles.in_line(start, above) || !ground.obstacles.in_line(above, raised(feet, body.knee))) continue;
    // A pad is there to take players up: of two floors under the arc, they aim for the higher.
    found.push_back({swerve + 0.5F * (apex.y - feet.y), spot, rising + falling});
  }
  std::ranges::stable_sort(found, {}, &Landing::cost);
  return found;
}

bool add_launches(Ground& ground, const LinkEnd& pad, Vec3 apex, std::vector<Link>& links) {
  constexpr size_t kMostLandings = 4;
  std::vector<Vec3> chosen;
  const std::vector<Landing> found = landings(ground, ground.spots[pad.hub].feet, apex);
  for (const Landing& landing : found) {
    const Vec3 feet = ground.spots[landing.spot].feet;
    if (chosen.size() == kMostLandings) break;
    if (std::ranges::any_of(chosen, [&](Vec3 other) { return distance(other, feet) < 1.5F * kLinkReach; })) continue;
    chosen.push_back(feet);
    const float steering = (landing.cost - found.front().cost) / ground.obstacles.body.player.speed;
    connect(ground, pad, landing.spot, landing.seconds + 2 * steering, Move::launch, links);
  }
  return !chosen.empty();
}

/// Returns the spot at the link's start, or kNoPoint if either end has no floor.
uint32_t add_link(Ground& ground, MarkerKind kind, Vec3 at, Vec3 to, std::vector<Link>& links) {
  const LinkEnd start = link_end(ground, at);
  if (start.hub == kNoPoint) return kNoPoint;
  if (kind == MarkerKind::jump_pad) return add_launches(ground, start, to, links) ? start.hub : kNoPoint;
  if (kind == MarkerKind::teleporter) {
    const uint32_t exit = spot_beneath(ground, to);
    if (exit == kNoPoint) return kNoPoint;
    connect(ground, start, exit, 0, Move::teleport, links);
    return start.hub;
  }
  const LinkEnd end = link_end(ground, to);
  if (end.hub == kNoPoint) return kNoPoint;
  // Both go at about half running speed, and a lift has to be waited for.
  const bool lift = kind == MarkerKind::lift;
  const float seconds = 2 * distance(at, to) / ground.obstacles.body.player.speed + (lift ? 1.0F : 0.0F);
  connect(ground, start, end.hub, seconds, lift ? Move::lift : Move::ladder, links);
  connect(ground, end, start.hub, seconds, lift ? Move::lift : Move::ladder, links);
  return start.hub;
}

}  // namespace

uint32_t spot_beneath(Ground& ground, Vec3 place) {
  const Body& body = ground.obstacles.body;
  const Vec3 rest = dropped(ground, place);
  const uint32_t spot = best_spot(ground, rest, spots_within_reach(ground, rest, body.top, body.top));
  // Over a hazard or a crack, there may still be floor beside the marker.
  return spot != kNoPoint ? spot
                          : best_spot(ground, place, spots_within_reach(ground, place, 2 * kLinkReach, body.top));
}

PlacedMarkers place_markers(Ground& ground, const Level& level) {
  std::vector<Vec3> places;
  places.reserve(level.markers.size());
  for (const Marker& marker : level.markers) places.push_back(level.frame.to_level(marker.at));
  ground.prepare(places);

  PlacedMarkers placed;
  for (size_t i = 0; i < places.size(); ++i) {
    const Marker& marker = level.markers[i];
    if (is_link(marker.kind)) {
      placed.spots.push_back(add_link(ground, marker.kind, places[i], level.frame.to_level(marker.to), placed.links));
    } else {
      placed.spots.push_back(is_box(marker.kind) ? kNoPoint : spot_beneath(ground, places[i]));
    }
  }
  return placed;
}

}  // namespace playheat

#include "floor/search/leaping.h"

#include <bitset>

namespace playheat {
namespace {

struct Heading {
  float x, z;
};
/// In cells a stride. The even ones point at the eight touching cells.
constexpr std::array<Heading, 16> kHeadings{{{1, 0},
                                             {1, 0.5},
                                             {1, 1},
                                             {0.5, 1},
                                             {0, 1},
                                             {-0.5, 1},
                                             {-1, 1},
                                             {-1, 0.5},
                                             {-1, 0},
                                             {-1, -0.5},
                                             {-1, -1},
                                             {-0.5, -1},
                                             {0, -1},
                                             {0.5, -1},
                                             {1, -1},
                                             {1, -0.5}}};
constexpr size_t kLandingsPerHeading = 3;
constexpr int kMissesPerHeading = 8;

/// -1, 0 or 1: whether the span from `other` lies before, beside or after the span from `own`.
float side_of(int32_t own, int32_t own_span, int32_t other, int32_t other_span) {
  return other >= own + own_span ? 1.0F : other + other_span <= own ? -1.0F : 0.0F;
}

std::bitset<16> headings_where_walking_stops(const Ground& ground, const Spot& spot, std::span<const Edge> walks) {
  std::bitset<16> stops;
  stops.set();
  for (const Edge& walk : walks) {
    const Cell own = spot.cell, other = ground.spots[walk.to].cell;
    const float x = side_of(own.x, own.span(), other.x, other.span()),
                z = side_of(own.z, own.span(), other.z, other.span());
    for (size_t i = 0; i < kHeadings.size(); i += 2) {
      if (kHeadings[i].x == x && kHeadings[i].z == z) stops.reset(i).reset(i + 1).reset((i + 15) % 16);
    }
  }
  return stops;
}

class Leaper {
 public:
  Leaper(NearbyFaces& nearby, const Spot& spot)
      : nearby_(nearby), obstacles_(nearby.obstacles), body_(nearby.body), from_(spot.feet) {
    const auto surface = obstacles_.zones.water_surface(raised(from_, body_.top));
    swimming_ = surface.has_value();
    highest_ = body_.player.jump_height + (surface ? *surface - from_.y : 0);
    // A low ceiling cuts a jump short.
    highest_ = std::max(
        0.0F, obstacles_.free_distance(raised(from_, body_.top), {0, 1, 0}, highest_ + body_.skin) - body_.skin);
  }

  bool swimming() const { return swimming_; }

  /// How far one can get along `direction`, over whatever can be jumped or under whatever hangs.
  float room_ahead(Vec3 direction, float reach) const {
    const float over = obstacles_.free_distance(raised(from_, highest_ + body_.knee), direction, reach);
    return over >= reach ? over : std::max(over, obstacles_.free_distance(raised(from_, body_.knee), direction, reach));
  }

  bool within_range(Vec3 to) const { return reaches(to, highest_); }

  /// Tries the least effort first: stepping off, hopping just high enough, then a full jump.
  std::optional<Edge> leap(uint32_t spot, const Spot& target) {
    const Vec3 to = target.feet;
    const float rise = to.y - from_.y;
    const float least = std::clamp(rise, 0.0F, highest_);
    for (const float hop : {least, highest_}) {
      if (reaches(to, hop) && flies(to, target.ceiling, hop)) {
        const float run = ground_distance(from_, to) / body_.player.speed;
        if (swimming_) return Edge{spot, 2 * (run + std::abs(rise) / body_.player.speed), Move::swim};
        return Edge{spot, std::max(run, seconds_aloft(rise, hop)) + kLandingSeconds, hop > 0 ? Move::jump : Move::drop};
      }
      if (least == highest_) break;
    }
    return std::nullopt;
  }

 private:
  static constexpr float kLandingSeconds = 0.1F;

  float fall_seconds(float height) const { return std::sqrt(2 * std::max(height, 0.0F) / body_.player.gravity); }
  float seconds_aloft(float rise, float hop) const { return fall_seconds(hop) + fall_seconds(hop - rise); }
  /// Spots lie back from the edges that the feet really leave and reach.
  float overhang() const { return body_.spacing + body_.radius; }

  bool reaches(Vec3 to, float hop) const {
    const float rise = to.y - from_.y;
    if (rise > hop + body_.skin) return false;
    return swimming_ || ground_distance(from_, to) <= body_.player.speed * seconds_aloft(rise, hop) + overhang();
  }

  /// A player who steers in the air can rise, go across at full speed, and come straight down.
  bool flies(Vec3 to, float ceiling, float hop) {
    const float run = ground_distance(from_, to);
    const float level_run = swimming_ ? run : std::min(run, body_.player.speed * fall_seconds(hop) + overhang());
    const auto airborne_at = [&](float along) {
      const float falling = (along - level_run) / body_.player.speed;
      Vec3 p = from_ + (to - from_) * (run > 0 ? along / run : 0);
      p.y = std::max(to.y, from_.y + hop - body_.player.gravity * falling * falling / 2);
      return p;
    };
    // Most floor that is in range lies under other floor.
    const Vec3 above = airborne_at(run);
    if (above.y + body_.top > ceiling + body_.skin) return false;
    const std::array way{from_, raised(from_, hop), airborne_at(level_run), airborne_at((level_run + run) / 2), above,
                         to};
    const bool rescued = obstacles_.zones.rescues(to);
    const auto is_short = [&](Vec3 leg) { return dot(leg, leg) < body_.skin * body_.skin; };
    // Most leaps from a spot start with the same rise.
    const size_t first = hop <= free_rise_ ? 1 : 0;
    // Backwards, since it is usually the landing that is blocked.
    for (size_t i = way.size() - 1; i > first; --i) {
      const Vec3 a = way[i - 1], b = way[i];
      if (is_short(b - a)) continue;
      if (!obstacles_.in_line(raised(a, 2 * body_.skin), raised(b, 2 * body_.skin), recent_)) return false;
      if (!rescued && obstacles_.zones.harms(raised(a, body_.knee), raised(b, body_.knee))) return false;
    }
    for (size_t i = way.size() - 1; i > first; --i) {
      const Vec3 a = way[i - 1], b = way[i];
      if (is_short(b - a)) continue;
      nearby_.gather(swept_box(a, b, body_.radius, body_.knee, body_.top));
      if (!nearby_.sweeps_freely(a, b, 0.85F * body_.radius, body_.knee, body_.top)) return false;
    }
    if (!rescued) free_rise_ = std::max(free_rise_, hop);
    return true;
  }

  NearbyFaces& nearby_;
  const Obstacles& obstacles_;
  const Body& body_;
  Vec3 from_;
  float highest_, free_rise_ = 0;
  bool swimming_;
  Blockers recent_;
};

/// Goes out cell by cell, and lands once on each floor that it meets. Returns how far there was room to go.
float leap_along(Heading heading, Leaper& leaper, const Ground& ground, const Spot& spot, std::vector<Edge>& edges) {
  const Body& body = ground.obstacles.body;
  const Vec3 stride = Vec3{heading.x, 0, heading.z} * body.spacing;
  const float room = leaper.room_ahead(normalised(stride), ground.tile_width());
  struct Floor {
    float height;
    int last_stride;
  };
  std::vector<Floor> landed;
  int misses = 0;
  const Vec3 start = spot.feet / body.spacing;
  const float strides = (room + 0.5F * body.spacing) / length(stride);
  for (int k = 1; static_cast<float>(k) < strides; ++k) {
    const Vec3 place = start + Vec3{heading.x, 0, heading.z} * static_cast<float>(k);
    for (const uint32_t target :
         ground.spots_in(static_cast<int32_t>(std::floor(place.x)), static_cast<int32_t>(std::floor(place.z))) |
             std::views::reverse) {
      const Vec3 to = ground.spots[target].feet;
      if (!leaper.within_range(to) || ground_distance(spot.feet, to) < body.skin) continue;
      const auto same = std::ranges::find_if(landed, [&](const Floor& floor) {
        return floor.last_stride >= k - 1 &&
               std::abs(floor.height - to.y) <= body.step + body.spacing * body.max_gradient;
      });
      if (same != landed.end()) {
        *same = {to.y, k};
        break;
      }
      if (landed.size() == kLandingsPerHeading) return room;
      if (std::ranges::find(edges, target, &Edge::to) == edges.end()) {
        const auto edge = leaper.leap(target, ground.spots[target]);
        if (!edge && ++misses == kMissesPerHeading) return room;
        if (!edge) continue;
        edges.push_back(*edge);
      }
      landed.push_back({to.y, k});
      // What lies under a floor that we can land on is out of reach this way.
      break;
    }
  }
  return room;
}

/// A trapdoor opens onto the first floor that is a storey below it.
void drop_through(NearbyFaces& nearby, const Ground& ground, const Spot& spot, std::vector<Edge>& edges) {
  for (const uint32_t target : ground.spots_in(spot.cell.x, spot.cell.z) | std::views::reverse) {
    const Spot& below = ground.spots[target];
    if (below.on_door || below.feet.y > spot.feet.y - nearby.body.player.height) continue;
    if (const auto edge = Leaper(nearby, spot).leap(target, below)) edges.push_back(*edge);
    return;
  }
}

}  // namespace

float add_leaps(NearbyFaces& nearby, const Ground& ground, uint32_t from, std::vector<Edge>& edges) {
  const Spot& spot = ground.spots[from];
  const std::bitset<16> stops = headings_where_walking_stops(ground, spot, edges);
  if (spot.on_door) drop_through(nearby, ground, spot, edges);
  if (stops.none() && !spot.slow) return 0;
  float room = 0;
  Leaper leaper(nearby, spot);
  for (size_t i = 0; i < kHeadings.size(); ++i) {
    // A swimmer can rise to a jetty from the middle of the pool.
    if (stops[i] || (leaper.swimming() && i % 4 == 0))
      room = std::max(room, leap_along(kHeadings[i], leaper, ground, spot, edges));
  }
  return room;
}

}  // namespace playheat
